"""Reads signals at a given time, from the frames' timestamps. So a verdict does not depend on when the test got to run."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from cantools.database.can import Message

from .conditions import Condition
from .network import Network
from .project import cycle

EPSILON = 1e-6  # times that are closer are one


@dataclass(frozen=True)
class Reading:
    value: float | None  # None if it was never received, is stale, or is missing from a short frame
    text: str


def stale_after(message: Message) -> float:
    """Return how long a cyclic message may be missing."""
    return max(3 * cycle(message), 0.25)


class History:
    def __init__(self, network: Network) -> None:
        self._network, self._project, self._record = network, network.project, network.record

    def clock(self, at: float) -> str:
        return f"{self._record.since_first_frame(at):.3f} s"

    def holds(self, condition: Condition, at: float) -> bool:
        return condition.holds(lambda name: self.read(name, at).value)

    def describe(self, condition: Condition, at: float) -> str:
        return ", ".join(self.read(name, at).text for name in condition.signals()) + f" at {self.clock(at)}"

    def read(self, name: str, at: float) -> Reading:
        message, signal = self._project.signal(name)
        self._await_frames(message, at)
        samples, count = self._record.samples[message.name], self._samples_until(message, at)
        if count and not signal.multiplexer_signal and signal.name not in samples[count - 1].values:
            return Reading(None, f"{name} is missing from a frame of {len(samples[count - 1].data)} bytes")
        value = next((samples[i].values[signal.name] for i in reversed(range(count)) if signal.name in samples[i].values), None)
        if value is None:
            return Reading(None, f"{name} was never received")
        last = samples[count - 1].time
        following = samples[count].time if count < len(samples) else self._network.horizon
        overdue = self._is_watched(message) and at - last > 1.5 * cycle(message)
        if overdue and following - last > stale_after(message) - EPSILON:
            return Reading(None, f"{name} is stale (it was {value:.10g} at {self.clock(last)})")
        return Reading(value, f"{name} = {value:.10g}")

    def instants(self, condition: Condition, start: float, seconds: float) -> Iterator[float]:
        """Yield start, each time at which a condition may change, and the end, as they come."""
        messages = [self._project.signal(name)[0] for name in condition.signals()]
        at, end = start, start + seconds
        yield at
        while at < end - EPSILON:
            at = self._next_change(messages, at, min(end, at + 0.05))  # going stale is a change too
            yield at

    def arrivals(self, message: str, start: float, end: float, wanted: int) -> list[float]:
        """Return the times of a message's frames after start, as soon as there are enough."""
        times = self._record.times[self._project.message(message).name]

        def since() -> list[float]:
            return times[bisect_right(times, start + EPSILON):][:wanted]

        self._network.wait(end, lambda: len(since()) == wanted)
        return [at for at in since() if at <= end + EPSILON]

    def longest_stall(self, start: float) -> float:
        return max((length for at, length in self._record.stalls if at >= start), default=0)

    def _next_change(self, messages: list[Message], after: float, limit: float) -> float:
        def soonest() -> float:
            later = ((self._record.samples[m.name], self._samples_until(m, after)) for m in messages)
            return min([limit, *(samples[i].time for samples, i in later if i < len(samples))])

        self._network.wait(limit, lambda: soonest() < limit)
        for message in messages:
            self._await_frames(message, soonest())
        return soonest()

    def _samples_until(self, message: Message, at: float) -> int:
        return bisect_right(self._record.samples[message.name], at + EPSILON, key=lambda sample: sample.time)

    def _is_watched(self, message: Message) -> bool:
        return cycle(message) > 0 and self._project.observes(message)

    def _await_frames(self, message: Message, at: float) -> None:
        """Wait until no frame from before a time can still be on its way to us."""
        self._network.wait(at)
        if self._is_watched(message) and (samples := self._record.samples[message.name]):
            self._network.wait(samples[-1].time + stale_after(message), lambda: samples[-1].time + cycle(message) > at + EPSILON)
