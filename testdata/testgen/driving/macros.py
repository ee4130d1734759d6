"""EV and chassis rig helpers."""
from simvabasic import simva
from references import signals


def enterReady() -> None:
    """주행 준비 시퀀스"""
    simva.set_signal(signals.VCU.VCU_IgnSts, 1)
    simva.wait(1)


def shutdownHv() -> None:
    """Shut the high-voltage system down."""
    simva.set_signal(signals.BMS.BMS_MainRlyCmd, 0)


def eraseDtc():
    simva.reset_ecu()


def startCharge(mode: int, *, settle: float = 2.0) -> None:
    simva.set_signal(signals.OBC.OBC_ChgMode, mode)
    simva.wait(settle)


def followTarget(
    distance_m: float,  # gap
    speed_kph: float,
    /,
) -> None:
    simva.set_signal(signals.ADAS.ADAS_LeadDist, distance_m)
    simva.set_signal(signals.IEB.IEB_VehSpd, speed_kph)


def verifySocAbove(limit: float) -> bool:
    return simva.is_gt(signals.BMS.BMS_SOC, limit)
