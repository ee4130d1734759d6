"""The messages of the nodes that are not under test."""

import copy
from collections.abc import Callable, Iterable, Iterator

import can
from cantools.database.can import Message, Signal

from .project import cycle, physical


class Outgoing:
    """A frame that is about to be sent. A hook gives it its counter and its checksum."""

    def __init__(self, message: Message, raw: dict[str, float], count: int) -> None:
        self._message, self._raw = message, dict(raw)
        self.count = count  # of the message's frames before this one
        self.data = self._encode()

    def put(self, signal: str, raw: int) -> None:
        """Give a signal a raw value in this frame, and make `data` anew."""
        self._raw[self._message.get_signal_by_name(signal).name] = raw
        self.data = self._encode()

    def _encode(self) -> bytearray:
        return bytearray(self._message.encode(self._raw, scaling=False, strict=False))


Hook = Callable[[Outgoing], None]


class Transmitter:
    """The state of one message that the bench sends."""

    def __init__(self, message: Message, now: float) -> None:
        self.message = message
        self.due = now  # of its next cyclic frame
        self.count = 0
        self.stopped = False
        self.raw = self.start_values()

    def start_values(self) -> dict[str, float]:
        raw = {signal.name: signal.raw_initial or 0 for signal in self.message.signals}
        for switch in raw:
            pages = {n for s in self.message.signals if s.multiplexer_signal == switch for n in s.multiplexer_ids or []}
            if pages and raw[switch] not in pages:
                raw[switch] = min(pages)
        return raw

    def values(self) -> dict[str, float]:
        return {signal.name: physical(signal, self.raw[signal.name]) for signal in self.message.signals}

    def set(self, signal: Signal, value: float) -> None:
        """Set a signal, and any multiplexer that must select it."""
        raw = (value - signal.offset) / signal.scale
        if not signal.is_float:
            raw, lowest = round(raw), -(1 << signal.length - 1) if signal.is_signed else 0
            if not lowest <= raw < lowest + (1 << signal.length):
                raise ValueError(f"{value:.10g} does not fit in the {signal.length} bits of {signal.name}")
        self.raw[signal.name] = raw
        for switch, pages in self._multiplexers(signal):
            if self.raw[switch] not in pages:
                self.raw[switch] = pages[0]

    def would_hide(self, others: Iterable[Signal], signal: Signal, value: float) -> bool:
        """Say whether setting a signal would select a page that lacks one of the others."""
        trial = copy.copy(self)
        trial.raw = dict(self.raw)
        trial.set(signal, value)
        return any(trial.raw[switch] not in pages for other in others for switch, pages in self._multiplexers(other))

    def _multiplexers(self, signal: Signal) -> Iterator[tuple[str, list[int]]]:
        """Yield each multiplexer above a signal, and the values with which it selects the signal."""
        while signal.multiplexer_signal and signal.multiplexer_ids:
            yield signal.multiplexer_signal, signal.multiplexer_ids
            signal = self.message.get_signal_by_name(signal.multiplexer_signal)

    def take_turn(self, now: float) -> bool:
        """Say whether a cyclic frame must go now, and schedule the next. Those that a stall has missed are dropped."""
        period = cycle(self.message)
        if not period or now < self.due:
            return False
        self.due = round(self.due + period * ((now - self.due) // period + 1), 6)
        return not self.stopped

    def frame(self, hook: Hook | None) -> can.Message:
        outgoing = Outgoing(self.message, self.raw, self.count)
        self.count += 1
        if hook:
            hook(outgoing)
        return can.Message(arbitration_id=self.message.frame_id, is_extended_id=self.message.is_extended_frame,
                           is_fd=self.message.is_fd or len(outgoing.data) > 8, data=outgoing.data)
