"""The bench's side of a bus: it sends the other nodes' messages, and records every frame with its time."""

import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import can
from cantools.database import DecodeError
from cantools.database.can import Message

from .project import Project, cycle, physical
from .restbus import Hook, Transmitter

POLL = 0.002  # the longest that a thread sleeps, in seconds
DRIFT = 500e-6  # the most that an interface's clock may run slow
MAX_ECHO_DELAY = 256  # how many frames the bench may send before an interface echoes one


class Simulation(Protocol):
    """An ECU on a virtual bus that keeps the bench's time, which then is simulated too."""

    def step(self, now: float) -> None:
        """Read and send frames. It is called for each millisecond."""


@dataclass
class Sample:
    """A message's values from some time on."""

    time: float
    message: Message
    data: bytes | dict[str, float]

    @cached_property
    def values(self) -> dict[str, float]:
        if isinstance(self.data, dict):
            return self.data
        try:
            raw = self.message.decode_simple(self.data, decode_choices=False, scaling=False, allow_truncated=True)
        except DecodeError:  # a page that the DBC does not have
            return {}
        return {s.name: physical(s, v) for s in self.message.signals if isinstance(v := raw.get(s.name), int | float)}


@dataclass
class Timer:
    due: float
    period: float
    call: Callable[["Network"], None]


@dataclass
class Record:
    """What has happened in one case."""

    start: float
    frames: list[tuple[float, can.Message]] = field(default_factory=list)
    # These two are by a message's name. The bench's own samples are taken as it sets a signal.
    times: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    samples: defaultdict[str, list[Sample]] = field(default_factory=lambda: defaultdict(list))
    stamps: dict[float, float] = field(default_factory=dict)  # by a frame's time: the interface's own, for exact intervals
    send_starts: dict[float, float] = field(default_factory=dict)  # by a sent frame's time: after when an answer can come
    stalls: list[tuple[float, float]] = field(default_factory=list)  # of this process: when, and for how long

    def since_first_frame(self, at: float) -> float:
        """Give a time as the case's log does."""
        return max(0, at - (self.frames[0][0] if self.frames else self.start))


class Network:
    """It runs on between cases, so that an ECU misses no frame. Times are seconds of `now`."""

    def __init__(self, bus: can.BusABC, project: Project, simulation: Simulation | None) -> None:
        self.bus, self.project, self._simulation = bus, project, simulation
        self.lock = threading.Condition()
        self._ticks, self._zero = 0, time.perf_counter()
        self.horizon = 0.0  # every frame up to this time has been recorded
        self.record = Record(0)
        self.hooks: dict[str, Hook] = {}
        self.timers: list[Timer] = []
        self.transmitters = {m.name: Transmitter(m, 0) for m in project.messages if not project.observes(m)}
        self._changed_events: list[str] = []  # messages without a cycle time, which a plant model has changed
        self._sent_lately: deque[tuple[int, bytes]] = deque(maxlen=MAX_ECHO_DELAY)
        self._lag = float("inf")  # of our clock behind the interface's
        self._stamp = self._latest = 0.0  # the last frame's time, by its clock and by ours
        self._error: Exception | None = None
        self._closed = False
        self._threads: list[threading.Thread] = []

    def now(self) -> float:
        return self._ticks / 1000 if self._simulation else time.perf_counter() - self._zero

    def begin(self, hooks: dict[str, Hook]) -> None:
        """Start a case: each message is sent again, with its start values."""
        with self.lock:
            earlier, self.record = self.record, Record(self.now())
            self.hooks = {self.project.message(name).name: hook for name, hook in hooks.items()}
            self.timers, self._changed_events, self._error = [], [], None
            for message in filter(cycle, self.project.messages):
                self.record.samples[message.name] = earlier.samples[message.name][-1:]
            for name, transmitter in self.transmitters.items():
                transmitter.raw, transmitter.stopped = transmitter.start_values(), False
                self.record.samples[name] = [Sample(self.record.start, transmitter.message, transmitter.values())]
        if not self._simulation and not self._threads:
            self._discard_backlog()
            self._threads = [threading.Thread(target=self._repeat, args=[job], daemon=True) for job in (self._receive, self._transmit)]
            for thread in self._threads:
                thread.start()

    def _discard_backlog(self) -> None:
        """Frames that waited in the driver would seem new, until the clocks have been compared."""
        deadline = self.now() + 1
        while self.bus.recv(0) and self.now() < deadline:
            pass

    def close(self) -> None:
        self._closed = True
        for thread in self._threads:
            thread.join()

    def get(self, name: str) -> float | None:
        """Return a signal's latest value, for a plant model."""
        message, signal = self.project.signal(name)
        with self.lock:
            samples = reversed(self.record.samples[message.name])
            return next((s.values[signal.name] for s in samples if signal.name in s.values), None)

    def set(self, name: str, value: float) -> None:
        """Set a signal, for a plant model. A message without a cycle time is sent if that changes it."""
        message, _ = self.project.signal(name)
        with self.lock:
            transmitter = self.transmitter(message.name)
            before = dict(transmitter.raw)
            self.store(name, value)
            if not cycle(message) and transmitter.raw != before:
                self._changed_events.append(message.name)

    def store(self, name: str, value: float) -> None:
        """Put a value in the next frames of its message, and send none."""
        message, signal = self.project.signal(name)
        with self.lock:
            transmitter = self.transmitter(message.name)
            transmitter.set(signal, value)
            self.record.samples[message.name].append(Sample(self.now(), message, transmitter.values()))

    def transmitter(self, message: str) -> Transmitter:
        if self.project.message(message).name not in self.transmitters:
            raise ValueError(f"an ECU under test sends {message}, so the bench cannot")
        return self.transmitters[message]

    def send_message(self, name: str) -> float:
        with self.lock:
            at = self.send(self.transmitter(name).frame(self.hooks.get(name)))
            self.record.times[name].append(at)
            return at

    def send(self, frame: can.Message) -> float:
        """Return the frame's time, which is when the interface had taken it."""
        with self.lock:
            frame.is_rx, frame.timestamp = False, self.now() if self._simulation else time.time()
            start = self.horizon if self._simulation else self.now()
            self.bus.send(frame, timeout=1)
            at = self.now()
            self.record.frames.append((at, frame))
            self.record.send_starts[at] = start
            self._sent_lately.append((frame.arbitration_id, bytes(frame.data)))
            return at

    def wait(self, until: float, done: Callable[[], bool] = lambda: False) -> None:
        """Wait until the frames up to a time have been recorded, or until done."""
        with self.lock:
            while self.horizon < round(until, 6) and not self._error and not done():
                if self._simulation:
                    self._tick(self._simulation)
                else:
                    self.lock.wait()
            if error := self._error:
                self._error = None
                raise error

    def _tick(self, simulation: Simulation) -> None:
        self._ticks += 1
        self._send_due()
        simulation.step(self.now())
        while frame := self.bus.recv(0):
            self._record_frame(frame, self.now())
        self.horizon = self.now()

    def _send_due(self) -> None:
        now = self.now()
        for timer in self.timers:
            while timer.due <= now:
                timer.due = round(timer.due + timer.period, 6)
                timer.call(self)
        changed, self._changed_events = self._changed_events, []
        for name, transmitter in self.transmitters.items():
            if transmitter.take_turn(now) or name in changed and not transmitter.stopped:
                self.send_message(name)

    def _is_echo(self, frame: can.Message, message: Message | None) -> bool:
        """Some interfaces hand back what they send. is_rx alone does not tell: SocketCAN clears it for every local sender."""
        may_be_ours = not frame.is_rx or message is not None and message.name in self.transmitters
        return may_be_ours and (frame.arbitration_id, bytes(frame.data)) in self._sent_lately

    def _record_frame(self, frame: can.Message, at: float) -> None:
        message = self.project.by_id.get((frame.arbitration_id, frame.is_extended_id))
        if self._is_echo(frame, message):
            return
        frame.is_rx = True
        self.record.frames.append((at, frame))
        if message and self.project.observes(message) and not frame.is_error_frame and not frame.is_remote_frame:
            self.record.times[message.name].append(at)
            self.record.samples[message.name].append(Sample(at, message, bytes(frame.data)))

    def _repeat(self, job: Callable[[], None]) -> None:
        """Run a thread. The case that is waiting gets its errors."""
        while not self._closed:
            try:
                job()
            except Exception as error:
                with self.lock:
                    self._error = error
                    self.lock.notify_all()
                time.sleep(POLL)

    def _transmit(self) -> None:
        with self.lock:
            self._send_due()
            soonest = min((t.due for t in self.transmitters.values() if cycle(t.message)), default=float("inf"))
        time.sleep(max(0, min(POLL, soonest - self.now())))

    def _receive(self) -> None:
        asked = self.now()
        frame = self.bus.recv(POLL)
        with self.lock:
            if (late := self.now() - asked - POLL) > POLL:
                self.record.stalls.append((self.now(), late))
            if frame:
                at = self._latest = max(self._time_of(frame), self._latest + 1e-9)
                self.record.stamps[at] = frame.timestamp or at
                self._record_frame(frame, at)
                self.horizon = max(self.horizon, at)
            elif not self._just_stalled():
                self.horizon = max(self.horizon, asked)
            self.lock.notify_all()

    def _just_stalled(self) -> bool:
        """After a long stall, silence may only mean that a driver has yet to catch up."""
        now = self.now()
        return any(length > 0.05 and now - at < 0.05 for at, length in self.record.stalls[-5:])

    def _time_of(self, frame: can.Message) -> float:
        """Put an interface's timestamp on our clock, by the frame that reached us the soonest."""
        if not frame.timestamp:
            return self.now()
        elapsed, self._stamp = frame.timestamp - self._stamp, frame.timestamp
        if elapsed < -1:  # its clock was reset
            self._lag = float("inf")
        self._lag = min(self._lag + DRIFT * max(elapsed, 0), self.now() - frame.timestamp)
        return frame.timestamp + self._lag
