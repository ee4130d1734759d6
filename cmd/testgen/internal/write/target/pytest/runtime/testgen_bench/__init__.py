"""Runs testgen's cases on a CAN bus. A case, and a macro of yours, takes a Bench."""

from .bench import Bench
from .conditions import signal
from .network import Network, Simulation
from .restbus import Hook, Outgoing

__all__ = ["Bench", "Hook", "Network", "Outgoing", "Simulation", "signal"]
