"""Runs the part of CAPL that testgen writes, by translating it to Python. Locals are static, as in CAPL."""

import re
from collections.abc import Callable
from typing import Any

from canoe import Canoe
from ecu import Bus

TOKEN = re.compile(r'\s+|//.*|/\*.*?\*/|("(?:[^"\\]|\\.)*"|0x\w+|\d+(?:\.\d+)?(?:e[-+]?\d+)?|[\w:]+|[=!<>]=|&&|\|\||\+\+|\S)')
TYPES = {"long": "int", "dword": "int", "double": "float"}
PRECEDENCE = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"]]
UNSET = 7777  # what a local holds at first, so that a case which relies on 0 shows


class Translator:
    def __init__(self, module: str) -> None:
        self.tokens = [token for token in reversed(TOKEN.findall(module)) if token]
        self.lines: list[str] = []
        self.cases: list[str] = []
        self.function = ""
        self.locals: dict[str, str] = {}  # the Python type of each
        while self.take() != "variables":
            pass
        self.expect("{", "}")
        while self.tokens:
            self.definition()

    def take(self) -> str:
        return self.tokens.pop()

    def accept(self, token: str) -> bool:
        return self.tokens[-1] == token and bool(self.take())

    def expect(self, *tokens: str) -> None:
        for token in tokens:
            if not self.accept(token):
                raise SyntaxError(f"{self.function}: expected {token}, found {self.tokens[-1]}")

    def emit(self, depth: int, line: str) -> None:
        self.lines.append("    " * depth + line)

    def variable(self, name: str) -> str:
        return f"static[{self.function + '.' + name!r}]"

    def definition(self) -> None:
        self.accept("export")
        kind, self.function, self.locals = self.take(), self.take(), {}
        if kind == "testcase":
            self.cases.append(self.function)
        self.expect("(")
        while not self.accept(")"):
            kind, _ = self.take(), self.accept("*")
            self.locals[self.take()] = TYPES.get(kind, "str")
            if self.accept("["):
                self.expect("]")
            self.accept(",")
        params = dict(self.locals)
        self.expect("{")
        while self.tokens[-1] in TYPES:
            kind, name = self.take(), self.take()
            self.locals[name] = TYPES[kind]
            self.emit(0, f"{self.variable(name)} = {UNSET}")
            self.expect(";")
        self.emit(0, f"def {self.function}({', '.join('p_' + name for name in params)}):")
        for name, kind in params.items():
            self.emit(1, f"{self.variable(name)} = {kind}(p_{name})")
        self.tokens.append("{")
        self.statement(1)

    def statement(self, depth: int) -> None:
        if self.accept("{"):
            self.emit(depth, "pass")
            while not self.accept("}"):
                self.statement(depth)
        elif self.accept("if"):
            self.emit(depth, f"if {self.operand()}:")
            self.statement(depth + 1)
            if self.accept("else"):
                self.emit(depth, "else:")
                self.statement(depth + 1)
        elif self.accept("for"):
            self.expect("(")
            self.emit(depth, self.simple(";"))
            self.emit(depth, f"while {self.expression()}:")
            self.expect(";")
            advance = self.simple(")")
            self.statement(depth + 1)
            self.emit(depth + 1, advance)
        elif self.accept("return"):
            self.emit(depth, "return" if self.accept(";") else f"return {self.simple(';')}")
        else:
            self.emit(depth, self.simple(";"))

    def simple(self, end: str) -> str:
        name, code = self.tokens[-1], self.expression()
        if self.accept("++"):
            code += " += 1"
        elif self.accept("="):
            code += f" = {self.locals.get(name, 'float')}({self.expression()})"
        self.expect(end)
        return code

    def expression(self, level: int = 0) -> str:
        if level == len(PRECEDENCE):
            return self.operand()
        code = self.expression(level + 1)
        while self.tokens[-1] in PRECEDENCE[level]:
            operator, right = self.take(), self.expression(level + 1)
            word = {"||": "or", "&&": "and"}.get(operator)
            code = f"bool({code} {word} {right})" if word else f"({code} {operator} {right})"
        return code

    def operand(self) -> str:
        token = self.take()
        if token in ("!", "-"):
            return f"({'not ' if token == '!' else '-'}{self.operand()})"
        if token == "@":
            return f"canoe.variables[{self.take()!r}]"
        if token == "(":
            code = self.expression()
            self.expect(")")
            return code
        if token[0] in '"0123456789':
            return token
        if not self.accept("("):
            return self.variable(token) if token in self.locals else repr(token.rpartition(":")[2])
        args = []
        while not self.accept(")"):
            args.append(self.expression())
            self.accept(",")
        return f"{'canoe.' if hasattr(Canoe, token) else ''}{token}({', '.join(args)})"


class Module:
    def __init__(self, code: str) -> None:
        translation = Translator(code)
        self.cases = translation.cases
        self.scope: dict[str, Any] = {"static": {}}
        exec(compile("\n".join(translation.lines), "module", "exec"), self.scope)

    def run(self, case: str, bus: Bus) -> str:
        canoe = self.scope["canoe"] = Canoe(bus)
        function: Callable[[], None] = self.scope[case]
        function()
        return "unconverted" if canoe.inconclusive else "fail" if bus.failed else "pass"
