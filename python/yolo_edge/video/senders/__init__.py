"""Sends events over the network: to a webhook, or to an MQTT broker."""

from collections.abc import Callable
from importlib import import_module

from yolo_edge.video.options import StreamOptions
from yolo_edge.video.results import Event
from yolo_edge.video.senders.outbox import Outbox

# Each option has a module of its name, with a `Receiver`. It is imported only when asked for.
_OPTIONS = ("webhook", "mqtt")


def open_outboxes(options: StreamOptions, report: Callable[[Event], None]) -> list[Outbox]:
    addresses = {name: getattr(options, name) for name in _OPTIONS}
    receivers = {
        name: import_module(f"{__name__}.{name}").Receiver(address)
        for name, address in addresses.items()
        if address is not None
    }
    return [Outbox(name, receiver, report) for name, receiver in receivers.items()]
