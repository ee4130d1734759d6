"""Shared sequences of the charging and battery bench."""
from simvabasic import simva
from references import signals


def InitCellSim():
    """셀 시뮬레이터 초기화"""
    simva.set_signal(signals.BMS.CellVMax, 3.7)
    simva.set_signal(signals.BMS.CellVMin, 3.7)


def StartAcSession(amps):
    """Start an AC session."""
    simva.set_signal(signals.VCMS.PlugSta, 1)
    simva.set_signal(signals.VCMS.CpDuty, amps / 0.6)


def EraseBmsDtc():
    """Erase the fault memory."""
    simva.reset_ecu()


def SoakPack(temp_c, seconds):
    """팩 온도 안정화"""
    simva.set_signal(signals.BMS.ModTemp, temp_c)
    simva.wait(seconds)


def VerifyHvSafe():
    """고전압 차단 검증"""
    return simva.is_eq(signals.BMS.MainRly, 0)
