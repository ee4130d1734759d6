"""Usage: verdicts.py DIR simva|capl|pytest. It reads {case ID: [ECU]} as JSON, and writes {case ID: [run]}."""

import contextlib
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import can
import pytest

DIR, TARGET = Path(sys.argv[1]), sys.argv[2]
sys.path.append(str(DIR))

from capl import Module
from ecu import WARM_UP_MS, Bus, Ecu
from simva import Script
from testgen_bench import Bench
from testgen_bench.project import load_project

PROJECT = load_project(DIR / "test_cases_can.py")
ECUS: dict[str, list[str]] = json.load(sys.stdin)
VERDICTS = ["pass", "fail", "unconverted"]  # the later wins, if a case has several variants
runs = {case: [{"Verdict": "", "Log": ""} for _ in ecus] for case, ecus in ECUS.items()}


def case_of(function: str) -> str:
    return re.split(r"[_\[]", function)[1]


def note(function: str, ecu: int, verdict: str, log: str) -> None:
    run = runs[case_of(function)][ecu]
    run.update(Verdict=max(verdict, run["Verdict"] or verdict, key=VERDICTS.index), Log=run["Log"] + log + "\n")


class Node:
    """An Ecu on a python-can bus."""

    def __init__(self, bus: can.BusABC, ecu: str) -> None:
        self.bus, self.ecu = bus, Ecu(PROJECT, ecu)

    def step(self, now: float) -> None:
        t = round(now * 1000) - WARM_UP_MS
        while frame := self.bus.recv(0):
            values = PROJECT.by_id[frame.arbitration_id, False].decode_simple(bytes(frame.data), decode_choices=False)
            for name, value in values.items():
                self.ecu.see(name, round(float(str(value)), 9), t)
        for message in PROJECT.messages:
            if t % (message.cycle_time or 1) == 0 and t >= self.ecu.wakes and PROJECT.observes(message):
                values = {signal.name: self.ecu.outputs[signal.name] for signal in message.signals}
                for name, value in values.items():
                    self.ecu.see(name, value, t)
                self.bus.send(can.Message(arbitration_id=message.frame_id, is_extended_id=False, data=message.encode(values, strict=False)))
        self.ecu.run(t)


class Plugin:
    def pytest_configure(self, config: pytest.Config) -> None:
        config.pluginmanager.register(sys.modules[__name__])  # last, so that its fixtures replace the bench's

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        metafunc.parametrize("ecu", range(len(ECUS[case_of(metafunc.function.__name__)])))

    @pytest.fixture(autouse=True)
    def warm_up(self, ecu: int, bench: Bench) -> None:
        bench.wait(WARM_UP_MS / 1000 - bench.network.now())

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Function, call: pytest.CallInfo[None]) -> None:
        ecu, error = int(str(item.callspec.params["ecu"])), call.excinfo
        if error and not error.errisinstance((AssertionError, pytest.skip.Exception)):
            pytest.exit(str(error.getrepr()), 3)
        if error:
            note(item.name, ecu, "fail" if error.errisinstance(AssertionError) else "unconverted", str(error.value))
        elif call.when == "call":
            note(item.name, ecu, "pass", "")


@pytest.fixture
def can_bus() -> Iterator[can.BusABC]:
    with can.Bus(interface="virtual", channel="verdicts") as bus:
        yield bus


@pytest.fixture
def simulation(request: pytest.FixtureRequest, ecu: int) -> Iterator[Node]:
    with can.Bus(interface="virtual", channel="verdicts") as bus:
        yield Node(bus, ECUS[case_of(request.node.name)][ecu])


if TARGET == "pytest":
    with contextlib.redirect_stdout(sys.stderr):
        options = ["-q", "--tb=line", "--noconftest", "-p", "no:cacheprovider", "-p", "testgen_bench.plugin"]
        if pytest.main([*options, str(DIR / "test_cases_can.py")], plugins=[Plugin()]) > 1:
            sys.exit("pytest did not finish")
else:
    code = (DIR / {"simva": "test_cases.py", "capl": "cases.can"}[TARGET]).read_text(encoding="utf-8-sig")
    program = Script(code) if TARGET == "simva" else Module(code)
    for function in program.cases:
        for i, ecu in enumerate(ECUS[case_of(function)]):
            bus = Bus(PROJECT, ecu)
            verdict = program.run(function, bus)
            note(function, i, verdict, "\n".join(bus.log))
json.dump(runs, sys.stdout)
