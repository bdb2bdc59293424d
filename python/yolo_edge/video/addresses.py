"""The URL of a receiver, in its parts."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from yolo_edge import urls
from yolo_edge.errors import YoloEdgeError

# The default port of each scheme that an option takes.
_PORTS: Mapping[str, Mapping[str, int]] = {
    "webhook": {"http": 80, "https": 443},
    "mqtt": {"mqtt": 1883, "mqtts": 8883},
}


class Address(NamedTuple):
    host: str
    port: int
    is_encrypted: bool
    login: tuple[str, str] | None
    rest: str
    """The path and the query."""
    shown: str


def parse_address(option: str, text: object) -> Address:
    ports = _PORTS[option]
    url = urls.parse(text) if isinstance(text, str) else None
    if url is None or url.scheme not in ports or not url.host:
        starts = " or ".join(f"{scheme}://HOST" for scheme in ports)
        raise YoloEdgeError(f"{option} must be a URL that begins with {starts}")
    try:
        place = urlsplit(f"//{url.host}")
        host, port = place.hostname or "", place.port or ports[url.scheme]
    except ValueError:
        raise YoloEdgeError(f"{option} has a host or a port that is not valid") from None
    user, _, password = url.user_info.partition(":")
    login = (unquote(user), unquote(password)) if url.user_info else None
    return Address(host, port, url.scheme.endswith("s"), login, url.rest, url.shown)
