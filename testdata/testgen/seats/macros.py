"""Shared sequences of the seat, mirror, wiper and lighting bench."""
from simvabasic import simva
from references import signals


def WakeBodyBus():
    """바디 네트워크 웨이크업"""
    simva.set_signal(signals.BDC.PwrMode, 1)
    simva.wait(0.3)


def ParkWipers():
    """Park the wipers."""
    simva.set_signal(signals.WCM.FrWiperSw, 0)
    simva.set_signal(signals.WCM.RrWiperSw, 0)
    simva.wait(2)


def RecallSeat(slot):
    """Recall a stored seat position."""
    for _ in range(int(slot)):
        simva.set_signal(signals.PSM.MemBtn, 1)
        simva.wait(0.1)
        simva.set_signal(signals.PSM.MemBtn, 0)
        simva.wait(0.1)


def FadeDaylight(lux, seconds):
    """조도 점진 변경"""
    start = simva.get_signal(signals.LCU.Illum)
    for i in range(1, 11):
        simva.set_signal(signals.LCU.Illum, start + (lux - start) * i / 10)
        simva.wait(seconds / 10)


def CheckAllLampsDark():
    """Check that the exterior lamps are dark."""
    simva.is_eq(signals.LCU.LowBeam, 0)
    simva.is_eq(signals.LCU.HighBeam, 0)
