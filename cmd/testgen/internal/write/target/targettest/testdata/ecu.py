"""An ECU that follows rules, and a bus in virtual time in front of it.

An ECU is `dead`, which sends its start values; `silent`, which sends nothing; or rules joined by "; ".
A rule is "CONDITION: +MS SIGNAL=VALUE ...", and fires each time that its condition becomes true.
A condition is Python over the signals, `t` (ms), and for a signal X: prev.X (its value before its last change),
held.X (ms since then), lasted.X (ms that prev.X stood) and rises.X (how often it left 0).
The rule "wakes MS" keeps the ECU silent until then.
"""

import math
import re
from collections import defaultdict
from types import SimpleNamespace

from testgen_bench.project import Project

WARM_UP_MS = 200  # before a case starts
LONGEST_MS = 200_000


class Ecu:
    def __init__(self, project: Project, text: str) -> None:
        self.seen = {s.name: 0.0 for m in project.messages for s in m.signals}  # as they are on the bus
        self.outputs = {s.name: 0.0 for m in project.messages if project.observes(m) for s in m.signals}
        self.prev, self.since, self.lasted, self.rises = (dict(self.seen) for _ in range(4))
        self.wakes = math.inf if text == "silent" else min(map(int, re.findall(r"wakes (\d+)", text)), default=-math.inf)
        self.rules = [(compile(rule.split(": ")[0], "rule", "eval"), re.findall(r"\+(\d+) (\w+)=(\S+)", rule))
                      for rule in text.split("; ") if ": " in rule]
        self.was = [False] * len(self.rules)
        self.due: defaultdict[int, dict[str, float]] = defaultdict(dict)

    def see(self, name: str, value: float, t: int) -> None:
        if value != self.seen[name]:
            self.rises[name] += self.seen[name] == 0
            self.prev[name], self.lasted[name] = self.seen[name], t - self.since[name]
            self.seen[name], self.since[name] = value, t

    def run(self, t: int) -> None:
        """Do what follows the frames of one millisecond."""
        if t > LONGEST_MS:
            raise TimeoutError("the case does not end")
        if t % 10 == 0 and self.rules:
            held = {name: t - since for name, since in self.since.items()}
            past = {"prev": self.prev, "held": held, "lasted": self.lasted, "rises": self.rises}
            scope = {**self.seen, "t": t, **{name: SimpleNamespace(**values) for name, values in past.items()}}
            for i, (condition, effects) in enumerate(self.rules):
                now = bool(eval(condition, {}, scope))
                for delay, name, value in effects if now and not self.was[i] else []:
                    self.due[t + int(delay)][name] = float(value)
                self.was[i] = now
        self.outputs.update(self.due.pop(t, {}))


class Bus:
    """What SIMVA and CANoe see. Signals cross it once a cycle."""

    def __init__(self, project: Project, ecu: str) -> None:
        self.project, self.ecu = project, Ecu(project, ecu)
        self.sent = {name: 0.0 for name in self.ecu.seen if name not in self.ecu.outputs}  # or forced
        self.heard = set(self.sent)
        self.t, self.failed = -WARM_UP_MS, False
        self.log: list[str] = []
        self.wait(WARM_UP_MS)

    def wait(self, ms: int) -> None:
        for _ in range(ms):
            self.t += 1
            for message in self.project.messages:
                if self.t % (message.cycle_time or 1) == 0 and (self.t >= self.ecu.wakes or not self.project.observes(message)):
                    for name in (signal.name for signal in message.signals):
                        self.ecu.see(name, self.sent[name] if name in self.sent else self.ecu.outputs[name], self.t)
                        self.heard.add(name)
            self.ecu.run(self.t)

    def get(self, name: str) -> float:
        return self.sent.get(name, self.ecu.seen[name])

    def set(self, name: str, value: float) -> None:
        self.sent[name] = value
        self.log.append(f"{self.t} ms: set {name} {value:g}")

    def record(self, held: bool, why: str) -> bool:
        if not held:
            self.failed = True
            self.log.append(f"{self.t} ms: {why}")
        return held
