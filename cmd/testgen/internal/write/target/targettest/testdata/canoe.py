"""A stand-in for CANoe's functions. Where its help leaves a doubt, it does what would let a bad check pass."""

from collections import defaultdict
from collections.abc import Callable

from ecu import Bus

Test = Callable[[], bool]


class Canoe:
    def __init__(self, bus: Bus) -> None:
        self.bus, self.inconclusive = bus, False
        self.variables: defaultdict[str, float] = defaultdict(float)
        self.checks: list[tuple[str, Test]] = []  # each says whether it is violated
        self.conditions: set[int] = set()

    def raw(self, name: str, value: float) -> int:
        signal = self.bus.project.signal(name)[1]
        return round((value - signal.offset) / signal.scale)

    def setSignal(self, name: str, value: float) -> None:
        self.bus.set(name, round(value, 9))

    def getSignal(self, name: str) -> float:
        """It has the noise of scaling, and is the start value if the signal was never on the bus."""
        signal = self.bus.project.signal(name)[1]
        return self.raw(name, self.bus.get(name)) * signal.scale + signal.offset

    def checkSignalMatch(self, name: str, value: float) -> int:
        return int(self.raw(name, value) == self.raw(name, self.bus.get(name)))

    def checkSignalInRange(self, name: str, low: float, high: float) -> int:
        return int(name in self.bus.heard and low <= self.getSignal(name) <= high)

    def testWaitForTimeout(self, ms: int) -> None:
        self.wait(ms, lambda: False)

    def testWaitForSignalMatch(self, name: str, value: float, ms: int) -> int:
        return self.wait(ms, lambda: self.checkSignalMatch(name, value) == 1)

    def testWaitForSignalInRange(self, name: str, low: float, high: float, ms: int) -> int:
        return self.wait(ms, lambda: low <= self.getSignal(name) <= high)

    def testWaitForSignalOutsideRange(self, name: str, low: float, high: float, ms: int) -> int:
        return self.wait(ms, lambda: not low <= self.getSignal(name) <= high)

    def wait(self, ms: int, met: Test) -> int:
        if ms <= 0:
            raise TimeoutError("a time of 0 waits for ever")
        for _ in range(ms):
            if met():
                break
            self.bus.wait(1)
            for name, violated in (self.checks[handle - 1] for handle in self.conditions):
                if name in self.bus.heard and violated() and not self.bus.failed:
                    self.bus.record(False, "a check was violated")
        return int(met())

    def ChkStart_MsgSignalValueRangeViolation(self, name: str, low: float, high: float) -> int:
        self.checks.append((name, lambda: not low <= self.getSignal(name) <= high))
        return len(self.checks)

    def ChkStart_MsgSignalValueInvalid(self, name: str, low: float, high: float) -> int:
        self.checks.append((name, lambda: low <= self.getSignal(name) <= high))
        return len(self.checks)

    def testAddCondition(self, handle: int) -> None:
        self.conditions.add(handle)

    def testRemoveCondition(self, handle: int) -> None:
        self.conditions.remove(handle)

    def ChkControl_Destroy(self, handle: int) -> None:
        assert handle not in self.conditions

    def testCaseTitle(self, case: str, title: str) -> None:
        self.bus.log.append(f"{case}: {title}")

    def testStep(self, _step: str, text: str, *values: object) -> None:
        self.bus.log.append(text % values)

    testStepPass = testStep

    def testStepFail(self, _step: str, text: str, *values: object) -> None:
        self.bus.record(False, text % values)

    def testStepInconclusive(self, step: str, text: str, *values: object) -> None:
        self.inconclusive = True
        self.testStep(step, text, *values)
