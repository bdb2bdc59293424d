"""Track and count shapes in a generated video: no download, camera or torch."""

from yolo_edge import checks, files
from yolo_edge.cli.arguments import Parser
from yolo_edge.tables import print_table

EXAMPLES = """
yolo-edge demo
yolo-edge demo --train
"""


def add_arguments(parser: Parser) -> None:
    parser.flag("train", "first make the model again: dataset, training and checked INT8 export")
    parser.option("output", str, "the folder (default runs/demo)")


def run(train: bool = False, output: str = "runs/demo") -> None:
    from yolo_edge import demo, ops
    from yolo_edge.diagnostics.bench import STAGES, summarize

    if train:
        from yolo_edge.demo.training import make_model
    folder = files.new_folder(checks.path("output", output))
    model, video = make_model(folder) if train else demo.MODEL, folder / "demo.mp4"
    timings, totals = demo.count_film(model, video)
    median, p99 = summarize(timings)
    print(f"Found and tracked shapes in {len(timings)} frames. These crossed the middle line:\n")
    counts = [*sorted(totals["classes"].items()), ("all", totals)]
    print_table(
        ("shape", "in (leftwards)", "out (rightwards)"),
        [(name, count["in"], count["out"]) for name, count in counts],
    )
    print(f"\nINT8 TFLite, {ops.instruction_set()} kernels\n")
    print_table(
        ("latency, ms", "median", "99th percentile"),
        [(s, f"{median[s]:.2f}", f"{p99[s]:.2f}") for s in STAGES],
    )
    print(f"\nAnnotated video: {video}")
