"""Shared sequences for the comfort bench."""
from simvabasic import simva
from references import signals


def _pause(sec=0.1):
    simva.wait(sec)


def Wake_Network() -> None:
    """네트워크 웨이크업"""
    simva.set_signal(signals.SMK.Power_Mode, 1)
    _pause()


def Sleep_Network() -> None:
    """네트워크 슬립"""
    simva.set_signal(signals.SMK.Power_Mode, 0)


def Init_Windows():
    """Teach the end stops."""
    simva.set_signal(signals.PWM.Win_Drv_Sw, 1)
    _pause(3)


def Recall_Memory(slot: int, *, hold: float = 0.3) -> None:
    simva.set_signal(signals.PSM.Seat_Mem_Btn, slot)
    _pause(hold)


def Soak_Cabin(
    temp_c: float,  # target
    seconds: float,
) -> None:
    simva.set_signal(signals.FATC.Cabin_Temp, temp_c)
    simva.wait(seconds)


def Check_Key_Count(n: int) -> bool:
    return simva.is_eq(signals.SMK.Key_Count, n)
