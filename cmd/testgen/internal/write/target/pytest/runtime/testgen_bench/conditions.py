"""What a case says of signals: (signal("Speed") > 20) & (signal("Lock") == 1)."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

Reader = Callable[[str], float | None]  # gives None for a signal that has no value
OPERATORS: dict[str, Callable[[float, float], bool]] = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}


class Condition(ABC):
    @abstractmethod
    def holds(self, read: Reader) -> bool:
        """No comparison holds of a signal that has no value."""

    @abstractmethod
    def signals(self) -> list[str]: ...

    def __and__(self, other: "Condition") -> "Condition":
        return Join("and", self, other)

    def __or__(self, other: "Condition") -> "Condition":
        return Join("or", self, other)

    def __bool__(self) -> bool:
        raise TypeError("give a condition to bench.expect or bench.holds, and join two with & or |")


@dataclass(frozen=True, eq=False)
class Term:
    """A signal plus a number."""

    name: str
    offset: float = 0

    def read(self, read: Reader) -> float | None:
        value = read(self.name)
        return None if value is None else value + self.offset

    def between(self, low: "Operand", high: "Operand") -> Condition:
        """The bounds are included."""
        return (self >= low) & (self <= high)

    def inside(self, low: "Operand", high: "Operand") -> Condition:
        """The bounds are left out."""
        return (self > low) & (self < high)

    def __add__(self, number: float) -> "Term":
        return Term(self.name, self.offset + number)

    def __sub__(self, number: float) -> "Term":
        return self + -number

    def __eq__(self, other: "Operand") -> Condition:  # type: ignore[override]
        return Comparison(self, "==", other)

    def __ne__(self, other: "Operand") -> Condition:  # type: ignore[override]
        return Comparison(self, "!=", other)

    def __lt__(self, other: "Operand") -> Condition:
        return Comparison(self, "<", other)

    def __le__(self, other: "Operand") -> Condition:
        return Comparison(self, "<=", other)

    def __gt__(self, other: "Operand") -> Condition:
        return Comparison(self, ">", other)

    def __ge__(self, other: "Operand") -> Condition:
        return Comparison(self, ">=", other)

    def __str__(self) -> str:
        return f"{self.name} {self.offset:+.10g}" if self.offset else self.name


Operand = Term | float


def signal(name: str) -> Term:
    """Stand for Signal or Message.Signal in a condition."""
    return Term(name)


@dataclass(frozen=True, eq=False)
class Comparison(Condition):
    left: Term
    operator: str
    right: Operand

    def holds(self, read: Reader) -> bool:
        left = self.left.read(read)
        right = self.right.read(read) if isinstance(self.right, Term) else self.right
        return left is not None and right is not None and OPERATORS[self.operator](round(left, 9), round(right, 9))

    def signals(self) -> list[str]:
        return [term.name for term in (self.left, self.right) if isinstance(term, Term)]

    def __str__(self) -> str:
        right = self.right if isinstance(self.right, Term) else f"{self.right:.10g}"
        return f"{self.left} {self.operator} {right}"


@dataclass(frozen=True, eq=False)
class Join(Condition):
    word: str
    left: Condition
    right: Condition

    def holds(self, read: Reader) -> bool:
        return (all if self.word == "and" else any)(part.holds(read) for part in (self.left, self.right))

    def signals(self) -> list[str]:
        return list(dict.fromkeys(self.left.signals() + self.right.signals()))

    def __str__(self) -> str:
        return f"({self.left} {self.word} {self.right})"
