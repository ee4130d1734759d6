"""Sequences that the cases call. testgen reads this file, and never runs it."""
from references import signals
from simvabasic import simva


def Initial_EngineON() -> None:
    """전원을 인가하고 시동을 켠다."""
    simva.set_signal(signals.BCM.BattVolt, 13.5)
    simva.set_signal(signals.BCM.IgnSw, 1)
    simva.wait(1)


def Final_PowerOFF() -> None:
    """시동과 전원을 끈다."""
    simva.set_signal(signals.BCM.IgnSw, 0)
    simva.set_signal(signals.BCM.BattVolt, 0)
