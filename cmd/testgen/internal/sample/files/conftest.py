"""Puts the simulated ECU of ecu.py on a virtual bus. With --can-interface and --can-channel the cases use that bus."""

import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import can
import pytest
from ecu import FAULTS, Bcm

if TYPE_CHECKING:
    from testgen_bench import Hook, Outgoing

OUT = Path(__file__).with_name("out")


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    parser.addoption("--fault", choices=FAULTS, help="break the simulated ECU in this way")
    parser.addoption("--real-time", action="store_true", help="run it by the wall clock, as a real one would")
    if (OUT / "testgen_bench").is_dir():  # pytest reads options before it finds the conftest.py in there
        sys.path.append(str(OUT))
        pluginmanager.import_plugin("testgen_bench.plugin")


@pytest.fixture
def can_bus() -> Iterator[can.BusABC]:
    with can.Bus(interface="virtual", channel="demo", preserve_timestamps=True) as bus:
        yield bus


@pytest.fixture
def simulation(pytestconfig: pytest.Config) -> Iterator[Bcm | None]:
    """A new ECU for each case. If the bench steps it, time is simulated and a case takes next to none."""
    with can.Bus(interface="virtual", channel="demo", preserve_timestamps=True) as bus:
        ecu = Bcm(bus, pytestconfig.getoption("fault"))
        if not pytestconfig.getoption("real_time"):
            yield ecu
            return
        over = threading.Event()
        thread = threading.Thread(target=run_in_real_time, args=[ecu, over])
        thread.start()
        yield None
        over.set()
        thread.join()


def run_in_real_time(ecu: Bcm, over: threading.Event) -> None:
    now = time.time()
    while not over.wait(0.002):
        while now + 0.001 <= time.time():
            now += 0.001
            ecu.step(now)


@pytest.fixture
def frame_hooks() -> dict[str, "Hook"]:
    """The ECU takes ESC_Speed for lost unless its counter moves."""

    def count(frame: "Outgoing") -> None:
        frame.put("EscAliveCnt", frame.count % 16)

    return {"ESC_Speed": count}
