"""A small body controller, the BCM, for the cases to test. It knows only its CAN bus and the DBC."""

from collections import deque
from pathlib import Path

import can
import cantools
import isotp
from cantools.database.can import Database

FAULTS = {
    "lock-late": "the doors lock 0.8 s after 15 km/h",
    "lock-early": "the doors lock at 5 km/h",
    "lock-stuck": "the doors stay locked in P",
    "tail-lamp-dead": "the tail lamp never lights",
    "blink-fast": "the turn lamp blinks twice as fast",
    "blink-both": "the right turn lamp blinks with the left",
    "room-lamp-dim": "the room lamp reaches only 60%",
    "low-voltage": "the head lamp needs 10 V",
    "extra-beep": "the buzzer beeps three times",
    "no-warning": "there is no warning of speed",
    "silent": "BCM_Alive is not sent",
    "wrong-cycle": "BCM_Alive is sent every 70 ms",
    "no-dtc": "a lost message stores no DTC",
    "deaf": "a remote request is ignored",
    "short-vin": "the VIN lacks a character",
    "wrong-nrc": "a write is refused with the wrong code",
    "dtc-stuck": "clearing keeps the DTC",
}
REQUEST_ID, RESPONSE_ID = 0x7E0, 0x7E8
LOST_ESC = bytes.fromhex("C1 21 87")  # U0121-87
VIN = b"KXXDEMO0000000001"
DBC = cantools.database.load_file(Path(__file__).with_name("body.dbc"))


class Bcm:
    def __init__(self, bus: can.BusABC, fault: str | None) -> None:
        assert isinstance(DBC, Database)
        self.bus, self.fault, self.dbc = bus, fault, DBC
        self.values: dict[str, float] = {s.name: 0 for m in DBC.messages for s in m.signals}
        self.ms, self.now = 0, 0.0
        self.since: dict[str, int] = {}  # when each state that holds began
        self.speed_heard = 0
        self.find_released = -10_000
        self.has_dtc = self.was_in_gear = False
        self.inbox: deque[can.Message] = deque()
        self.requests: deque[isotp.CanMessage] = deque()
        self.transport = isotp.TransportLayerLogic(
            lambda _timeout: self.requests.popleft() if self.requests else None,
            lambda frame: self.send(frame.arbitration_id, bytes(frame.data)),
            isotp.Address(txid=RESPONSE_ID, rxid=REQUEST_ID), params={"tx_padding": 0xAA})

    def step(self, now: float) -> None:
        """Run one millisecond, on the frames that were sent before it."""
        self.ms, self.now = self.ms + 1, now
        while frame := self.bus.recv(0):
            self.inbox.append(frame)
        while self.inbox and self.inbox[0].timestamp <= now:
            self.receive(self.inbox.popleft())
        if self.requests or self.transport.transmitting():
            self.transport.process()
        if (request := self.transport.recv()) is not None:
            self.transport.send(self.answer(bytes(request)))
        if self.ms % 10 == 0:
            self.control_locks()
            self.control_lamps()
            self.control_warnings()
            self.transmit()

    def receive(self, frame: can.Message) -> None:
        if frame.arbitration_id == REQUEST_ID:
            self.requests.append(isotp.CanMessage(frame.arbitration_id, frame.dlc, bytes(frame.data)))
        for message in self.dbc.messages:
            if message.frame_id == frame.arbitration_id and message.length == len(frame.data):
                decoded = message.decode_simple(bytes(frame.data), decode_choices=False)
                values = {name: value for name, value in decoded.items() if isinstance(value, int | float)}
                if message.name == "ESC_Speed" and values["EscAliveCnt"] != self.values["EscAliveCnt"]:
                    self.speed_heard = self.ms
                self.values.update(values)

    def held(self, state: str, holds: bool) -> int:
        """Return for how many milliseconds a state has held, or -1."""
        if not holds:
            self.since.pop(state, None)
            return -1
        return self.ms - self.since.setdefault(state, self.ms)

    def control_locks(self) -> None:
        v = self.values
        moving = self.held("moving", v["VehSpd"] >= (5 if self.fault == "lock-early" else 15))
        remote, v["DoorLockReq"] = 0 if self.fault == "deaf" else v["DoorLockReq"], 0
        if moving >= (800 if self.fault == "lock-late" else 50) or remote == 1:
            v["DoorLockSta"] = 1
        just_parked = self.was_in_gear and v["GearPos"] == 0
        self.was_in_gear = v["GearPos"] != 0
        if just_parked and self.fault != "lock-stuck" or remote == 2:
            v["DoorLockSta"] = 0

    def control_lamps(self) -> None:
        v = self.values
        powered = v["IgnSw"] == 1 and v["BattVolt"] >= (10 if self.fault == "low-voltage" else 8)
        head = powered and (v["LightSw"] == 3 or v["LightSw"] == 1 and v["AmbLux"] < 500)
        v["HeadLampSta"] = head
        v["TailLampSta"] = (head or v["LightSw"] == 2) and self.fault != "tail-lamp-dead"
        turning, phase = self.held("turning", powered and v["TurnSw"] != 0), 200 if self.fault == "blink-fast" else 400
        lit = turning >= 0 and turning // phase % 2 == 0
        v["TurnLampLH"] = lit and v["TurnSw"] == 1
        v["TurnLampRH"] = lit and (v["TurnSw"] == 2 or self.fault == "blink-both")
        opened = self.held("open", v["DrvDoorSw"] == 1 or v["PasDoorSw"] == 1)
        v["RoomLampDuty"] = min(max(opened, 0) // 4, 60 if self.fault == "room-lamp-dim" else 100)

    def control_warnings(self) -> None:
        v = self.values
        if v["FindCarSw"]:
            self.find_released = self.ms
        beep, into = divmod(self.ms - self.find_released, 400)
        v["Buzzer"] = beep < (3 if self.fault == "extra-beep" else 2) and into >= 200
        v["OverSpdWarn"] = v["VehSpd"] > 120 and self.fault != "no-warning"
        if v["IgnSw"] and self.ms - self.speed_heard > 700 and self.fault != "no-dtc":
            self.has_dtc = True

    def transmit(self) -> None:
        for message in self.dbc.messages:
            period = message.cycle_time
            if message.name == "BCM_Alive":
                period = {"silent": None, "wrong-cycle": 70}.get(self.fault or "", period)
            if "BCM" in message.senders and period and self.ms % period == 0:
                self.send(message.frame_id, message.encode({s.name: float(self.values[s.name]) for s in message.signals}))

    def answer(self, request: bytes) -> bytes:
        match list(request):
            case [0x10, 0x01 | 0x03 as session]:
                return bytes([0x50, session, 0x00, 0x32, 0x01, 0xF4])
            case [0x14, 0xFF, 0xFF, 0xFF]:
                self.has_dtc = self.has_dtc and self.fault == "dtc-stuck"
                return b"\x54"
            case [0x19, 0x02, mask]:
                return b"\x59\x02\x09" + (LOST_ESC + b"\x09" if self.has_dtc and mask & 0x09 else b"")
            case [0x22, 0xF1, 0x90]:
                return b"\x62\xF1\x90" + (VIN[:-1] if self.fault == "short-vin" else VIN)
            case [0x2E, *_]:
                return bytes([0x7F, 0x2E, 0x31 if self.fault == "wrong-nrc" else 0x7F])
        return bytes([0x7F, request[0], 0x11])

    def send(self, frame_id: int, data: bytes) -> None:
        self.bus.send(can.Message(self.now, frame_id, is_extended_id=False, data=data))
