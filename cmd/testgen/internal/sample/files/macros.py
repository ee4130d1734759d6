"""What the cases call on SIMVA. testgen reads this file, and never runs it."""
from references import signals
from simvabasic import simva


def Initial_EngineON() -> None:
    """전원을 인가하고 시동을 켠다."""
    simva.set_signal(signals.SWM.BattVolt, 13.5)
    simva.set_signal(signals.SWM.IgnSw, 1)
    simva.wait(1)


def Final_PowerOFF() -> None:
    """시동과 전원을 끈다."""
    simva.set_signal(signals.SWM.IgnSw, 0)
    simva.set_signal(signals.SWM.BattVolt, 0)


# names.yaml maps frames and diagnostics to these. Fill them in with the calls of your bench.
def SendFrame(frame: int, data: str) -> None:
    raise NotImplementedError("write SendFrame in macros.py")


def StopMessage(name: str) -> None:
    raise NotImplementedError("write StopMessage in macros.py")


def ResumeMessage(name: str) -> None:
    raise NotImplementedError("write ResumeMessage in macros.py")


def ExpectMessage(name: str, seconds: float) -> None:
    raise NotImplementedError("write ExpectMessage in macros.py")


def ExpectCycle(name: str, period: float, tolerance: float) -> None:
    raise NotImplementedError("write ExpectCycle in macros.py")


def SendRequest(data: str) -> None:
    raise NotImplementedError("write SendRequest in macros.py")


def ExpectResponse(prefix: str, length: int) -> None:
    raise NotImplementedError("write ExpectResponse in macros.py")


def ExpectDtc(code: str, mask: int) -> None:
    raise NotImplementedError("write ExpectDtc in macros.py")


def ExpectNoDtc(code: str, mask: int) -> None:
    raise NotImplementedError("write ExpectNoDtc in macros.py")
