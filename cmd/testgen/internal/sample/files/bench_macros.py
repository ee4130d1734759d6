"""What the cases call under pytest. A function whose first parameter is bench is a macro for it."""

from testgen_bench import Bench


def Initial_EngineON(bench: Bench) -> None:
    """전원을 인가하고 시동을 켠다."""
    bench.set("BattVolt", 13.5)
    bench.set("IgnSw", 1)
    bench.wait(0.2)


def Final_PowerOFF(bench: Bench) -> None:
    """시동과 전원을 끈다."""
    bench.set("IgnSw", 0)
    bench.set("BattVolt", 0)
