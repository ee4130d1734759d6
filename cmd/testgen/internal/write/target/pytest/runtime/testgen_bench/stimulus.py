"""The part of a bench that acts, and keeps the case's time."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field

import can
from cantools.database.can import Signal

from .history import History
from .network import Network, Timer
from .project import cycle

__tracebackhide__ = True


@dataclass
class Change:
    """Signals of one message that were set, and may not be on the bus yet."""

    frames_before: int
    due: float
    signals: list[Signal] = field(default_factory=list)


class Stimulus:
    """A case has a time of its own. An action moves it to the present, a wait adds to it, and a check
    judges the frames from it on. So a test that runs late reaches the same verdict."""

    def __init__(self, network: Network) -> None:
        self.network, self.hooks = network, network.hooks
        self._history, self._record = History(network), network.record
        self._changes: dict[str, Change] = {}
        self._last_sent: float | None = None  # the time of the last frame that an action sent
        self._await_first_frames()
        self._time = network.now()

    def set(self, signal: str, value: float) -> None:
        """Put a physical value in the frames of its message."""
        message, target = self.network.project.signal(signal)
        name, transmitter = message.name, self.network.transmitter(message.name)
        unsent = self._changes[name].signals if name in self._changes else []
        if target in unsent or transmitter.would_hide(unsent, target, value):
            self._deliver()  # or an earlier value would never be seen
        with self.network.lock:
            self.network.store(signal, value)
            self._time = self.network.now()
            if not transmitter.stopped:
                change = Change(len(self._record.times[name]), max(transmitter.due, self._time))
                if name in self._changes and self._changes[name].frames_before == change.frames_before:
                    change = self._changes[name]
                change.signals.append(target)
                self._changes[name] = change

    def wait(self, seconds: float) -> None:
        """Wait, and as much longer as this machine made a changed frame late."""
        self._send_events()
        self._time += seconds
        due = {name: change.due for name, change in self._changes.items() if change.due <= self._time}
        self._time += max([0, *(self._await_change(name) - at for name, at in due.items())])
        self.network.wait(self._time)

    def send(self, message: str) -> None:
        """Send a message once, with its signals' present values."""
        self._changes.pop(message, None)
        self._deliver()
        self._time = self._last_sent = self.network.send_message(message)

    def send_frame(self, frame_id: int, data: str) -> None:
        """Send bytes such as "02 00" once."""
        self._deliver()
        payload = bytes.fromhex(data)
        extended = frame_id > 0x7FF or (frame_id, True) in self.network.project.by_id
        frame = can.Message(arbitration_id=frame_id, is_extended_id=extended, is_fd=len(payload) > 8, data=payload)
        self._time = self._last_sent = self.network.send(frame)

    def stop(self, message: str) -> None:
        self._set_stopped(message, stopped=True)

    def resume(self, message: str) -> None:
        self._set_stopped(message, stopped=False)

    def every(self, seconds: float, model: Callable[[Network], None]) -> None:
        """Call a plant model until the case ends. It uses the network's get and set, and must not wait."""
        if seconds < 0.001:
            raise ValueError("a model can run each millisecond at most")
        with self.network.lock:
            self.network.timers.append(Timer(self.network.now(), seconds, model))

    @contextmanager
    def together(self) -> Iterator[Callable[[], AbstractContextManager[None]]]:
        """Give a function that opens a track of waits and checks. All start now, and end with the longest."""
        self._deliver()
        start, ends = self._time, [self._time]

        @contextmanager
        def track() -> Iterator[None]:
            self._time = start
            yield
            ends.append(self._time)

        yield track
        self._time = max(ends)

    def finish(self) -> None:
        """See the last sets onto the bus, before the next case starts its signals anew."""
        self._deliver()
        with self.network.lock:
            self.network.timers.clear()

    def _set_stopped(self, message: str, stopped: bool) -> None:
        self._deliver()
        with self.network.lock:
            self.network.transmitter(message).stopped = stopped
            self._time = self.network.now()

    def _deliver(self) -> None:
        """Move to when every change is on the bus: an ECU's time to answer runs from there."""
        self._send_events()
        self._time = max([self._time, *map(self._await_change, list(self._changes))])

    def _send_events(self) -> None:
        for name in list(self._changes):
            if not cycle(self.network.project.message(name)):
                self.network.send_message(name)
                self._time = max(self._time, self._await_change(name))

    def _await_change(self, name: str) -> float:
        """Wait for the first frame that carries a change, and return its time."""
        change, times = self._changes.pop(name), self._record.times[name]
        self.network.wait(float("inf"), lambda: len(times) > change.frames_before)
        self._last_sent = max(self._last_sent or 0, times[change.frames_before])
        return times[change.frames_before]

    def _await_first_frames(self) -> None:
        """A case starts once each cyclic message has had the time to go round."""
        project, record = self.network.project, self._record
        cyclic = list(filter(cycle, project.messages))
        seen = [(record.samples if project.observes(m) else record.times)[m.name] for m in cyclic]
        self.network.wait(record.start + max(map(cycle, cyclic), default=0) + 0.25, lambda: all(seen))
