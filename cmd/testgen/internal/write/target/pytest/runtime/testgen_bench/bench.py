"""What a case and a macro are given. Times are seconds, and values are physical."""

import statistics
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NoReturn

from cantools.database.can import Message

from . import diagnostics
from .conditions import Condition, signal
from .history import EPSILON
from .network import Network
from .stimulus import Stimulus

__tracebackhide__ = True

CYCLES = 10  # how many a check of the cycle time measures


class Bench(Stimulus):
    """A check that fails raises AssertionError, so the case goes to its clean-up."""

    def __init__(self, network: Network, cells: dict[str, str]) -> None:
        super().__init__(network)
        self._cells, self._place = cells, ""
        self._response: bytes | None = None

    def step(self, number: int, text: str) -> None:
        """Say which text of the sheet the next calls are for."""
        self._place = ": ".join(filter(None, [self._cells.get(str(number)), text]))

    def fail(self, reason: str) -> NoReturn:
        raise AssertionError(self._placed(reason))

    def get(self, name: str) -> float:
        """Return a signal's value, and fail if it has none."""
        reading = self._history.read(name, self._time)
        if reading.value is None:
            self.fail(f"{reading.text} at {self._history.clock(self._time)}")
        return reading.value

    def holds(self, condition: Condition) -> bool:
        """Decide a branch. It fails if a signal has no value."""
        return condition.holds(self.get)

    def expect(self, condition: Condition, *, within: float = 0) -> None:
        """Check that a condition holds now, or at some time within a deadline."""
        for at in self._instants(condition, within):
            if self._history.holds(condition, at):
                return
        self._mismatch(condition, f" within {within:g} s" if within else "")

    def expect_throughout(self, condition: Condition, seconds: float) -> None:
        for at in self._instants(condition, seconds):
            if not self._history.holds(condition, at):
                self._mismatch(condition, f" for {seconds:g} s")

    def expect_count(self, condition: Condition, times: int, seconds: float) -> None:
        """Check that a condition holds so many separate times. If it holds now, that is the first."""
        starts, was = [], False
        for at in self._instants(condition, seconds):
            holds = self.holds(condition)
            if holds and not was:
                starts.append(self._history.clock(at))
            was = holds
        if len(starts) != times:
            self.fail(f"expected {condition} {times} times in {seconds:g} s; saw it {len(starts)} times: {', '.join(starts)}")

    def expect_pulses(self, name: str, *, on: tuple[float, float], off: tuple[float, float], seconds: float, tolerance: float) -> None:
        """Check that a signal goes between two phases, each a value and a time. The first and last may be cut short."""
        self._deliver()
        lengths, level, since, whole = dict([on, off]), self.get(name), self._time, False
        for at in self._instants(signal(name) == 0, seconds):
            value, excess = self.get(name), at - since - lengths.get(level, 0)
            too_short = whole and value != level and excess < -tolerance - EPSILON
            if value not in lengths or excess > tolerance + EPSILON or too_short:
                self.fail(f"expected {name} to be {on[0]:g} for {on[1]:g} s and {off[0]:g} for {off[1]:g} s, ±{tolerance:g} s; "
                          f"saw {level:g} for {at - since:.3f} s, and {value:g} at {self._history.clock(at)}")
            if value != level:
                level, since, whole = value, at, True
        if not whole:
            self.fail(f"expected {name} to pulse; saw {level:g} until {self._history.clock(self._time)}")

    def expect_received(self, message: str, seconds: float) -> None:
        if not self._arrivals(message, seconds, 1):
            self.fail(f"expected {message} within {seconds:g} s; saw none by {self._history.clock(self._time)}")

    def expect_silent(self, message: str, seconds: float) -> None:
        if self._arrivals(message, seconds, 1):
            self.fail(f"expected no {message} for {seconds:g} s; saw one at {self._history.clock(self._time)}")

    def expect_cycle(self, message: str, period: float, tolerance: float) -> None:
        """Check each of the next ten intervals, or their median if this machine, which may stamp the frames, stalled long enough."""
        start, expected = self._time, f"expected {message} every {period * 1000:g} ±{tolerance * 1000:g} ms"
        times = self._arrivals(message, (CYCLES + 1) * (period + tolerance) + 0.25, CYCLES + 1)
        stamps = self._record.stamps
        intervals = [(stamps.get(later, later) - stamps.get(earlier, earlier), later) for earlier, later in pairwise(times)]
        wrong = [(length, at) for length, at in intervals if abs(length - period) > tolerance + EPSILON]
        if wrong:
            seen = f"{wrong[0][0] * 1000:.1f} ms at {self._history.clock(wrong[0][1])}"
            median_fits = abs(statistics.median(length for length, _ in intervals) - period) <= tolerance
            worst = max(abs(length - period) for length, _ in wrong)
            if not median_fits or self._history.longest_stall(start) < worst / 2:
                self.fail(f"{expected}; saw {seen}")
            warnings.warn(f"{message} took {seen} while this machine stalled, so only its median was judged", stacklevel=2)
        if len(times) <= CYCLES:
            self.fail(f"{expected}; saw {len(times)} frames by {self._history.clock(self._time)}")

    def request(self, data: str) -> bytes | None:
        """Send a UDS request such as "22 F1 90", and keep the response. It fails if one is due and none comes."""
        with self._tester() as tester:
            self._response = tester.exchange(bytes.fromhex(data))
        return self._response

    def expect_response(self, prefix: str, length: int = 0) -> None:
        """Check how the last response starts, with ?? for any byte, and its length unless that is 0."""
        response = self._response or b""
        if not diagnostics.matches(response, prefix) or length not in (0, len(response)):
            seen = diagnostics.describe(response) if response else "no response"
            self.fail(f"expected {prefix}{f' in {length} bytes' if length else ''}; saw {seen} at {self._history.clock(self._time)}")

    def expect_dtc(self, code: str, mask: int) -> None:
        """Check that the ECU lists a code of two or three bytes, with one of a mask's status bits."""
        self._expect_listed(code, mask, wanted=True)

    def expect_no_dtc(self, code: str, mask: int) -> None:
        """Check the opposite. The code "" is any."""
        self._expect_listed(code, mask, wanted=False)

    def reset(self) -> None:
        """Have the ECU under test do a hard reset."""
        self.request("11 01")
        self.expect_response("51 01")

    def _expect_listed(self, code: str, mask: int, wanted: bool) -> None:
        with self._tester() as tester:
            listed = tester.trouble_codes(mask)
        if any(diagnostics.matches(found, code) for found in listed) != wanted:
            seen = ", ".join(f"{found.hex(' ').upper()} (status {status:02X})" for found, status in listed.items())
            self.fail(f"expected {'' if wanted else 'no '}DTC {code}".strip() + f"; saw {seen or 'none'} at {self._history.clock(self._time)}")

    @contextmanager
    def _tester(self) -> Iterator[diagnostics.Tester]:
        if not (addresses := self.network.project.diagnostics):
            self.fail("the IDs of diagnostics are not known; put diagnostics: in testgen.yaml")
        self._deliver()
        try:
            yield diagnostics.Tester(self.network, addresses)
            return
        except diagnostics.DiagnosticError as error:
            reason = str(error)
        finally:
            self._time = self.network.now()
        self.fail(f"{reason}, at {self._history.clock(self._time)}")  # outside the except, to be shown as one error

    def _instants(self, condition: Condition, seconds: float) -> Iterator[float]:
        """Move the case's time through those at which a condition may change."""
        self._deliver()
        names = condition.signals()
        self._warn_unless_observed([self.network.project.signal(name)[0] for name in names], ", ".join(names))
        for at in self._history.instants(condition, self._time, seconds):
            self._time = at
            yield at

    def _arrivals(self, name: str, seconds: float, wanted: int) -> list[float]:
        """Move the case's time through a message's next frames, and return their times."""
        self._deliver()
        message, start, end = self.network.project.message(name), self._time, self._time + seconds
        self._warn_unless_observed([message], name)
        if start == self._last_sent and self.network.project.observes(message):
            start, self._last_sent = self._record.send_starts[start], None  # an ECU may answer before send returns
        times = self._history.arrivals(name, start, end, wanted)
        self._time = max(self._time, times[-1]) if len(times) == wanted else end
        return times

    def _warn_unless_observed(self, messages: list[Message], names: str) -> None:
        """Such a check passes with no ECU on the bus, unless a plant model carries the ECU's answer back."""
        if not any(map(self.network.project.observes, messages)) and not self.network.timers:
            warnings.warn(self._placed(f"the bench itself sends {names}, so this check says nothing of an ECU under test"), stacklevel=4)

    def _placed(self, text: str) -> str:
        return f"{self._place}\n{text}" if self._place else text

    def _mismatch(self, condition: Condition, when: str) -> NoReturn:
        self.fail(f"expected {condition}{when}; saw {self._history.describe(condition, self._time)}")
