"""Runs a SIMVA script against a stand-in for simva."""

import operator
import sys
from collections.abc import Callable
from itertools import groupby
from types import SimpleNamespace
from typing import Any

from ecu import Bus

COMPARISONS: dict[str, Callable[..., bool]] = {
    **{name: getattr(operator, name) for name in ("eq", "ne", "lt", "gt", "le", "ge")},
    "btw_in": lambda v, low, high: low <= v <= high,
    "btw_ex": lambda v, low, high: low < v < high,
}


class Simva:
    def __init__(self, bus: Bus) -> None:
        self.bus, self.set_signal, self.get_signal = bus, bus.set, bus.get

    def wait(self, sec: float) -> None:
        self.bus.wait(round(sec * 1000))

    def onoff_pulsing(self, key: str, on: float, off: float, on_sec: float, off_sec: float, total_sec: float, tolerance: float) -> None:
        values = []
        for _ in range(round(total_sec * 1000)):
            values.append(self.bus.get(key))
            self.bus.wait(1)
        phases = [(value, len(list(run)) / 1000) for value, run in groupby(values)]
        fit = all(abs({on: on_sec, off: off_sec}.get(value, -1) - length) <= tolerance + 1e-6 for value, length in phases[1:-1])
        self.bus.record(len(phases) > 3 and fit, f"{key} does not pulse: {phases}")

    def __getattr__(self, name: str) -> Callable[..., None]:
        kind, _, comparison = name.partition("_")
        if kind not in ("is", "turn", "keep") or comparison not in COMPARISONS:
            raise AttributeError(f"simva has no {name}")

        def check(key: str, *args: float) -> None:
            values, ms = (args, 0) if kind == "is" else (args[:-1], round(args[-1] * 1000))
            for left in range(ms, -1, -1):
                holds = COMPARISONS[comparison](self.bus.get(key), *values)
                if not left or holds == (kind == "turn"):
                    break
                self.bus.wait(1)
            self.bus.record(holds, f"{name}{key, *args} saw {self.bus.get(key)}")
            if kind == "keep":
                self.bus.wait(left)

        return check


class Signals:
    def __getattr__(self, name: str) -> str:
        return name


class Ecus:
    def __getattr__(self, name: str) -> Signals:
        return Signals()


class Script:
    def __init__(self, code: str) -> None:
        modules: dict[str, Any] = sys.modules
        modules["references"], modules["simvabasic"] = SimpleNamespace(signals=Ecus()), SimpleNamespace(simva=None)
        self.scope: dict[str, Any] = {}
        exec(compile(code, "script", "exec"), self.scope)
        self.cases = [name for name in self.scope if name.startswith("test_")]

    def run(self, case: str, bus: Bus) -> str:
        self.scope["simva"] = Simva(bus)
        try:
            self.scope[case]()
        except NotImplementedError:
            return "unconverted"
        except AssertionError as error:
            bus.record(False, str(error))
        return "fail" if bus.failed else "pass"
