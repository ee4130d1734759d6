"""Runs the script on standard input against a stand-in for SIMVA, and prints what each case did.

The argument is JSON: for each signal, the [time in ms, value] pairs that it goes through.
Waits only move the clock. A signal named Broken cannot be set.
"""
import json
import operator
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

timeline: dict[str, list[list[float]]] = json.loads(sys.argv[1])
calls: list[str] = []
clock = 0


class Names:
    def __getattr__(self, name: str) -> str:
        return name


class Macros:
    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *args, **named: record(name, *args, *named.items())


class Simva:
    def get_signal(self, key: str) -> float:
        return [0, *(value for time, value in timeline.get(key, []) if time <= clock)][-1]

    def set_signal(self, key: str, value: float) -> None:
        if key == "Broken":
            raise RuntimeError(key)
        record("set", key, value)

    def wait(self, seconds: float) -> None:
        global clock
        clock += round(seconds * 1000)

    def __getattr__(self, name: str) -> Callable[..., None]:
        if not name.startswith("is_") or "btw" in name:
            return lambda *args: record(name, *args)
        compare = getattr(operator, name.removeprefix("is_"))
        return lambda key, value: record(name, key, value, compare(self.get_signal(key), value))


def record(*words: object) -> None:
    calls.append(" ".join(map(str, (clock, *words))))


modules: dict[str, Any] = sys.modules
modules["simvabasic"] = SimpleNamespace(simva=Simva())
modules["references"] = SimpleNamespace(signals=SimpleNamespace(BCM=Names(), ESC=Names()), profiles=Names())
modules["macros"] = Macros()
scope: dict[str, Any] = {}
exec(compile(sys.stdin.buffer.read(), "script.py", "exec"), scope)
cases = []
for name, function in scope.items():
    if name.startswith("test_"):
        calls, clock = [], 0
        try:
            function()
        except (AssertionError, NotImplementedError, RuntimeError) as error:
            record(type(error).__name__)
        cases.append(calls)
json.dump(cases, sys.stdout)
