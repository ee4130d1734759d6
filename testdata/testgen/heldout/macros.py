"""Shared sequences for the EV rig."""
from __future__ import annotations

from simvabasic import simva
from references import signals

STEP_SEC: float = 0.25


def _pause(n: int = 1) -> None:
    simva.wait(STEP_SEC * n)


def Wake_Rig() -> None:
    """리그 기동"""
    simva.set_signal(signals.BDC.Supply_Volt, 13.0)
    _pause(4)


def Sleep_Rig() -> None:
    """리그 종료"""
    simva.set_signal(signals.BDC.Ign_Key, 0)


def Erase_Dtc():
    simva.reset_ecu()
    return simva.turn_eq(signals.IPC.Fault_Cnt, 0, 3)


def Shut_Windows() -> None:
    """Shut both windows."""
    for window in (signals.BDC.Win_Pos_L,
                   signals.BDC.Win_Pos_R):
        simva.set_signal(window, 0)


def Run_Charge(
    amps: float,  # current, A
    seconds: float,
    /,
) -> None:
    """Charge at a constant current."""
    if (now := simva.get_signal(signals.BMS.Chg_Curr)) != amps:
        simva.set_signal(signals.BMS.Chg_Curr, max(now, amps))
    simva.wait(seconds)


def Tap_Brake(times: int, *, hold: float | None = None) -> None:
    for _ in range(times):
        simva.set_signal(signals.IEB.Brake_Pdl, 1)
        simva.wait(hold or STEP_SEC)
        simva.set_signal(signals.IEB.Brake_Pdl, 0)


def Expect_Soc_Above(limit: int | float) -> bool:
    return simva.is_gt(signals.BMS.Batt_Soc, limit)


def Start_Log(channel: str = "PCAN") -> None:
    """Mark the start of a log.

    def Stop_Log(): does not exist, the log ends with the case.
    """
    print(f"log on {channel}")
