"""Tests of the runtime that the sample project does not reach. test_runtime.json is also the fixture of that format's version 1."""

import threading
import time
import traceback
import warnings
from collections.abc import Iterator

import can
import pytest
from can.interfaces.virtual import VirtualBus
from testgen_bench import Bench, Outgoing, signal

INPUTS, EVENT, STATUS, CHANGED, RESPONSE = 1, 2, 3, 4, 0x18DAF100


class Echo:
    """An ECU that repeats Level as Echo, sends Changed at once when it changes, and answers a request with the frames that it is given."""

    def __init__(self, bus: can.BusABC) -> None:
        self.bus, self.level, self.ms = bus, 4, 0
        self.silent = range(0)  # the ms in which Status is not sent
        self.length = 1  # of Status
        self.received: list[can.Message] = []
        self.answers: list[tuple[int, str]] = []  # after how many ms
        self.due: dict[int, str] = {}

    def step(self, now: float) -> None:
        self.ms += 1
        while frame := self.bus.recv(0):
            self.received.append(frame)
            if frame.arbitration_id == INPUTS and frame.data[0] != self.level:
                self.level = frame.data[0]
                self.bus.send(can.Message(now, CHANGED, is_extended_id=False, data=[1]))
            elif frame.is_extended_id and self.answers:
                self.due = {self.ms + ms: data for ms, data in self.answers}
                self.answers = []
        if self.ms % 20 == 0 and self.ms not in self.silent:
            self.bus.send(can.Message(now, STATUS, is_extended_id=False, data=[self.level][:self.length]))
        if self.ms in self.due:
            self.bus.send(can.Message(now, RESPONSE, data=bytes.fromhex(self.due[self.ms])))

    def data(self, frame_id: int) -> list[str]:
        return [frame.data.hex() for frame in self.received if frame.arbitration_id == frame_id]


@pytest.fixture
def can_bus() -> Iterator[can.BusABC]:
    with can.Bus(interface="virtual", channel="runtime", receive_own_messages=True) as bus:
        yield bus


@pytest.fixture
def simulation() -> Iterator[Echo]:
    with can.Bus(interface="virtual", channel="runtime", preserve_timestamps=True) as bus:
        yield Echo(bus)


def test_a_failure_names_the_cell(bench: Bench) -> None:
    bench.step(2, "Echo is 3")
    with pytest.raises(AssertionError, match=r"cases.xlsx:Lamps!G7: Echo is 3\nexpected Echo == 3; saw Echo = 12 at 0.019 s"):
        bench.expect(signal("Echo") == 3)


def test_values_start_as_the_dbc_says_and_must_fit(bench: Bench, simulation: Echo) -> None:
    bench.set("Level", -54)
    bench.wait(0.1)
    assert simulation.data(INPUTS) == ["04000000"] * 2 + ["80000000"] * 5
    with pytest.raises(ValueError, match="does not fit in the 8 bits"):
        bench.set("Level", -54.5)
    with pytest.raises(ValueError, match="an ECU under test sends Status"):
        bench.set("Echo", 1)


def test_no_value_is_lost_for_want_of_a_wait(bench: Bench, simulation: Echo) -> None:
    bench.set("Level", 11)
    bench.set("Level", 12)
    bench.set("OnSecond", 7)
    bench.set("OnSecond", 8)
    bench.wait(0.02)
    assert simulation.data(INPUTS)[-3:] == ["02000000", "04000000", "04000000"]
    assert simulation.data(EVENT) == ["0207", "0208"]


def test_a_page_is_sent_before_another_is_selected(bench: Bench, simulation: Echo) -> None:
    bench.set("OnFirst", 5)
    bench.set("OnSecond", 7)
    bench.set("Page", 1)
    bench.wait(0.01)
    assert simulation.data(EVENT) == ["0105", "0207", "0105"]


def test_a_cases_last_set_reaches_the_bus(bench: Bench, simulation: Echo) -> None:
    bench.set("Level", 11)
    bench.finish()
    assert simulation.data(INPUTS)[-1] == "02000000"


def test_a_hook_completes_each_frame(bench: Bench, simulation: Echo) -> None:
    def protect(frame: Outgoing) -> None:
        frame.put("Counter", frame.count % 16)
        frame.data[3] = sum(frame.data[:3])

    bench.hooks["Inputs"] = protect
    bench.wait(0.04)
    assert simulation.data(INPUTS)[-2:] == ["04020006", "04030007"]


def test_a_plant_model_closes_the_loop(bench: Bench) -> None:
    bench.every(0.01, lambda network: network.set("Level", (network.get("Echo") or 0) + 1))
    bench.expect(signal("Echo") == 30, within=1)


def test_a_plant_model_sends_an_event_message_when_it_changes(bench: Bench, simulation: Echo) -> None:
    bench.every(0.01, lambda network: network.set("OnFirst", 9))
    bench.wait(0.1)
    assert simulation.data(EVENT) == ["0109"]


def test_an_instant_answer_is_seen_once(bench: Bench) -> None:
    bench.set("Level", 20)
    bench.expect_received("Changed", 0.1)
    bench.expect_silent("Changed", 0.1)
    bench.set("Level", 21)
    with pytest.raises(AssertionError, match="saw one at"):
        bench.expect_silent("Changed", 0.1)


def test_a_frame_that_is_too_short_holds_no_value(bench: Bench, simulation: Echo) -> None:
    simulation.length = 0
    with pytest.raises(AssertionError, match="Echo is missing from a frame of 0 bytes"):
        bench.expect_throughout(signal("Echo") == 12, 1)


def test_a_check_of_what_the_bench_sends_warns(bench: Bench) -> None:
    with pytest.warns(UserWarning, match="the bench itself sends Level"):
        bench.expect(signal("Level") == 12)
    with pytest.warns(UserWarning, match="the bench itself sends Inputs"):
        bench.expect_received("Inputs", 0.1)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        bench.expect(signal("Echo") == signal("Level"))


def test_a_failed_clean_up_does_not_hide_the_first_failure(bench: Bench) -> None:
    with pytest.raises(AssertionError) as failure:
        try:
            bench.expect(signal("Echo") == 3)
        finally:
            bench.request("3E 00")
    shown = "".join(traceback.format_exception(failure.value))
    assert "saw Echo = 12" in shown and "no response to 3E 00" in shown


@pytest.mark.parametrize("silent_ms", [400, 100_000])
def test_a_stale_signal_fails_even_if_it_comes_back(bench: Bench, simulation: Echo, silent_ms: int) -> None:
    simulation.silent = range(200, 200 + silent_ms)
    with pytest.raises(AssertionError, match=r"Echo is stale \(it was 12 at 0.179 s\)"):
        bench.expect_throughout(signal("Echo") == 12, 1)


def test_a_signal_that_has_just_stopped_is_stale(bench: Bench, simulation: Echo) -> None:
    simulation.silent = range(100, 100_000)
    bench.wait(0.12)
    with pytest.raises(AssertionError, match="stale"):
        bench.expect(signal("Echo") == 12)


def test_one_lost_frame_fails_only_the_cycle(bench: Bench, simulation: Echo) -> None:
    simulation.silent = range(100, 101)
    with pytest.raises(AssertionError, match="saw 40.0 ms"), bench.together() as track:
        with track():
            bench.expect_throughout(signal("Echo") == 12, 1)
        with track():
            bench.expect_cycle("Status", 0.02, 0.002)


def test_only_a_long_enough_stall_excuses_an_interval(bench: Bench, simulation: Echo) -> None:
    simulation.silent = range(100, 101)
    bench.network.record.stalls.append((0.1, 0.003))
    with pytest.raises(AssertionError, match="saw 40.0 ms"):
        bench.expect_cycle("Status", 0.02, 0.002)
    simulation.silent = range(300, 301)
    bench.network.record.stalls.append((0.3, 0.02))
    with pytest.warns(UserWarning, match="only its median was judged"):
        bench.expect_cycle("Status", 0.02, 0.002)


def test_only_a_stopped_message_is_silent(bench: Bench) -> None:
    bench.stop("Inputs")
    with pytest.warns(UserWarning, match="the bench itself"):
        bench.expect_silent("Inputs", 0.5)
    with pytest.raises(AssertionError, match="saw one at"):
        bench.expect_silent("Status", 0.5)


def test_a_response_may_be_pending(bench: Bench, simulation: Echo) -> None:
    simulation.answers = [(10, "037F3178"), (4000, "037F3178"), (8000, "0471010203")]
    bench.request("31 01 02 03")
    bench.expect_response("71 ?? 02", 4)


def test_only_a_suppressed_response_may_be_missing(bench: Bench) -> None:
    assert bench.request("3E 80") is None
    with pytest.raises(AssertionError, match="saw no response"):
        bench.expect_response("7E")
    with pytest.raises(AssertionError, match="no response to 3E 00"):
        bench.request("3E 00")


@pytest.mark.parametrize(("answer", "error"), [("037F1911", "ServiceNotSupported"), ("055902FFC121", "malformed"), ("075902FFC1218708", "C1 21 87")])
def test_no_dtc_needs_an_empty_list(bench: Bench, simulation: Echo, answer: str, error: str) -> None:
    simulation.answers = [(10, answer)]
    with pytest.raises(AssertionError, match=error):
        bench.expect_no_dtc("", 0x08)


class TestAnEcuOnThisMachine:
    class LocalBus(VirtualBus):
        """SocketCAN marks a frame as sent, not received, if any program on this machine sent it."""

        def recv(self, timeout: float | None = None) -> can.Message | None:
            if frame := super().recv(timeout):
                frame.is_rx = False
            return frame

    @pytest.fixture
    def can_bus(self) -> Iterator[can.BusABC]:
        with self.LocalBus("runtime", receive_own_messages=True) as bus:
            yield bus

    def test_its_frames_are_received_and_ours_are_not(self, bench: Bench, simulation: Echo) -> None:
        bench.expect(signal("Echo") == 12)
        simulation.answers = [(10, "027E00")]
        assert bench.request("3E 00") == b"\x7e\x00"
        assert {frame.arbitration_id for _, frame in bench.network.record.frames if frame.is_rx} == {STATUS, RESPONSE}


class TestInRealTime:
    @pytest.fixture
    def simulation(self) -> Iterator[None]:
        """The ECU's interface has a clock of its own, which starts at 5 s."""
        over, start = threading.Event(), time.monotonic()

        def run(ecu: Echo) -> None:
            while not over.wait(0.002):
                while ecu.ms / 1000 < time.monotonic() - start - 0.001:
                    ecu.step(5 + ecu.ms / 1000)

        with can.Bus(interface="virtual", channel="runtime", preserve_timestamps=True) as bus:
            thread = threading.Thread(target=run, args=[Echo(bus)])
            thread.start()
            yield None
            over.set()
            thread.join()

    def test_a_test_that_runs_late_judges_the_frames_that_it_missed(self, bench: Bench) -> None:
        bench.set("Level", 20)
        bench.expect(signal("Echo") == 20, within=5)
        bench.network.set("Level", 30)
        with bench.network.lock:  # a wait of the bench's own would move the test's time on
            assert bench.network.lock.wait_for(lambda: bench.network.get("Echo") == 30, timeout=60)
        bench.expect(signal("Echo") == 20)
        bench.expect(signal("Echo") == 30, within=5)
        bench.expect_cycle("Status", 0.02, 0.005)


class TestASlowSend:
    class SlowBus(VirtualBus):
        """An ECU answers Event at once, and the call that sent it returns only later."""

        def send(self, msg: can.Message, timeout: float | None = None) -> None:
            if msg.arbitration_id == EVENT:
                self.queue.put(can.Message(time.time(), CHANGED, is_extended_id=False, data=[1]))
                time.sleep(0.02)

    @pytest.fixture
    def can_bus(self) -> Iterator[can.BusABC]:
        with self.SlowBus("slow") as bus:
            yield bus

    @pytest.fixture
    def simulation(self) -> None:
        return None

    def test_an_answer_that_comes_meanwhile_is_seen(self, bench: Bench) -> None:
        bus = bench.network.bus
        assert isinstance(bus, VirtualBus)
        bus.queue.put(can.Message(time.time(), STATUS, is_extended_id=False, data=[4]))  # which puts its clock on ours
        bench.wait(0.05)
        bench.send("Event")
        bench.expect_received("Changed", 5)
