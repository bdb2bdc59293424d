"""Tables and counts, as text."""

import html
from collections import Counter
from collections.abc import Sequence


def plain(value: object) -> str:
    """Users' text cannot move the cursor or break a line."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value))


def counted(count: int, noun: str) -> str:
    """Such as "1 frame" or "2 boxes"."""
    ending = "" if count == 1 else "es" if noun.endswith(("x", "s")) else "s"
    return f"{count} {noun}{ending}"


def tally(counts: Counter[str]) -> str:
    """Such as "2 cat, 1 dog", the commonest first."""
    return plain(", ".join(f"{count} {name}" for name, count in counts.most_common()) or "nothing")


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """The first column is aligned left, and the others right."""
    cells = [[plain(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        others = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=True))
        lines.append("  ".join([row[0].ljust(widths[0]), *others]).rstrip())
    return "\n".join(lines)


def html_table(header: Sequence[str], rows: Sequence[Sequence[object]], caption: str) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        return "".join(f"<{tag}>{html.escape(str(cell))}</{tag}>" for cell in cells)

    lines = [line("th", header), *(line("td", row) for row in rows)]
    body = "".join(f"<tr>{cells}</tr>" for cells in lines)
    return f"<table>{line('caption', [caption])}{body}</table>"


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(table(header, rows))
