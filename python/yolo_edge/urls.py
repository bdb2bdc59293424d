"""URLs as people type them, and the form in which one may be shown: without any secret."""

import re
from typing import NamedTuple
from urllib.parse import quote

MASK = "***"
_SCHEME = r"[A-Za-z][A-Za-z0-9+.-]+"
# `Path` turns the two slashes after a scheme into one.
_URL_START = re.compile(rf"\s*({_SCHEME}(?=://)|(?i:rtsps?|rtmps?|https?)(?=:/)):/+")
_HOST_AND_PORT = re.compile(r"(?:[\w.-]+|\[[\w:.%]+\])(?::\d{1,5})?(?=[/?#]|\Z)")
_ADDRESS = re.compile(r"\d+(\.\d+){3}|localhost|\[.*\]|.*:\d+")  # unlike any piece of a password
_PARAMETER = re.compile(r"[/?&;_]\w+=")


class Url(NamedTuple):
    scheme: str
    user_info: str
    """The user and the password as they were typed, or nothing."""
    host: str
    """With its port."""
    rest: str
    """The path and the query."""
    is_certain: bool
    """False where an @ in a password or a path leaves more than one way to read the URL."""

    @property
    def shown(self) -> str:
        """Only the scheme, host and port. A path can hold a stream key, so it is masked too."""
        if not self.is_certain:
            return f"{self.scheme}://{MASK}"
        return f"{self.scheme}://{self.host}" + (f"/{MASK}" if self.rest.strip("/") else "")

    @property
    def escaped(self) -> str:
        """The URL to connect to. People type a password as it is, though #, / and ? end a host."""
        if not self.user_info:
            return f"{self.scheme}://{self.host}{self.rest}"
        user, colon, password = self.user_info.partition(":")
        user_info = quote(user, "%") + colon + quote(password, "%", errors="surrogateescape")
        return f"{self.scheme}://{user_info}@{self.host}{self.rest}"


def parse(text: str) -> Url | None:
    """None if the text does not begin as a URL does."""
    start = _URL_START.match(text)
    if not start:
        return None
    scheme, body = start[1].lower(), text[start.end() :].rstrip()
    # The host stands at the start or after an @. Each place where one fits is a way to read it.
    places = [0, *(at.end() for at in re.finditer("@", body))]
    hosts = [host for place in places if (host := _HOST_AND_PORT.match(body, place))]
    if not hosts:
        return Url(scheme, "", "", body, is_certain=False)
    host, is_certain = _likeliest_host(body, hosts)
    if "@" in body[host.end() :] and not _has_parameter(body, host, body.rindex("@")):
        is_certain = False
    user_info = body[: max(host.start() - 1, 0)]
    return Url(scheme, user_info, host[0], body[host.end() :], is_certain)


def _likeliest_host(body: str, hosts: list[re.Match[str]]) -> tuple[re.Match[str], bool]:
    """The host, and whether it is beyond doubt."""
    first, last = hosts[0], hosts[-1]
    if first is last:
        return first, True
    has_no_user = first.start() == 0
    for host in hosts[:-1]:
        if _has_parameter(body, host, last.start()):  # as in cam/video?pwd=P@ssw0rd
            is_plain = host is first and (has_no_user or bool(_ADDRESS.fullmatch(host[0])))
            is_in_password = not is_plain and _ADDRESS.fullmatch(last[0])
            return (last if is_in_password else host), is_plain
    return (first if has_no_user else last), False


def _has_parameter(body: str, host: re.Match[str], end: int) -> bool:
    """Whether a `name=` follows the host, ahead of both `end` and the next @."""
    following = body[host.end() : end].partition("@")[0]
    return bool(_PARAMETER.search(following))


def shown(text: str) -> str:
    """Text that was given for a source or a path, cut short where a secret may begin."""
    if url := parse(text):
        return url.shown
    if inner := re.search(f"{_SCHEME}://", text):
        return _without_values(text[: inner.start()]) + shown(text[inner.start() :])
    # A URL that lacks its scheme has a password before an @, or a query.
    if re.match(r"[^/\s]*:.*@", text, re.DOTALL):
        return shown(f"any://{text}").removeprefix("any://")
    return _without_values(text)


def _without_values(text: str) -> str:
    secret = re.search(r"\?(?=.*=)|(?:pass|pw|token|secret|key|auth)[\w-]{0,20}\s*=", text, re.I)
    return text[: secret.end()] + MASK if secret else text
