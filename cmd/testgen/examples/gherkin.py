#!/usr/bin/env python3
"""A testgen plugin that writes Gherkin: --target 'exec:python3 gherkin.py'.

It reads version 1 or 2 of the IR on standard input, writes the feature on standard output,
and reports on standard error. Gherkin has no branches and no clean-up of its own: a
case with a branch fails as unconverted, and clean-up steps are registered first.
"""
import json
import sys
from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]
COMPARISONS = {"==": "is", "!=": "is not", "<": "is below", "<=": "is at most",
               ">": "is above", ">=": "is at least"}


class Unconverted(Exception):
    """A step that has no sentence."""


def plain(text: str) -> str:
    """Keep a cell's text on one line, where it cannot become a step."""
    return "".join(c if c.isprintable() else " " for c in text).strip()


def value(node: Node, field: str) -> str:
    """Say a number, which in version 2 may be relative to another value."""
    if "base" not in node:
        return str(node[field])
    base = node["base"]
    name = f"the remembered {base['remembered']}" if "remembered" in base else base["keyword"]
    return f"{name} {'plus' if node[field] > 0 else 'minus'} {abs(node[field])}" if node[field] else name


def condition(c: Node) -> str:
    if c["operator"] in ("and", "or"):
        return "(" + f" {c['operator']} ".join(map(condition, c["operands"])) + ")"
    if c["operator"] in ("between", "inside"):
        strictly = "strictly " if c["operator"] == "inside" else ""
        return f"{c['keyword']} is {strictly}between {value(c, 'min')} and {value(c, 'max')}"
    return f"{c['keyword']} {COMPARISONS[c['operator']]} {value(c, 'target')}"


def sentence(step: Node) -> str:
    match step["type"], step.get("verb"):
        case "ACTION", "set":
            return f"{step['keyword']} is set to {value(step, 'value')}"
        case "ACTION", "remember":
            return f"{step['keyword']} is remembered as {step['name']}"
        case "ACTION", "reset":
            return f"{step.get('ecu', 'every ECU')} is reset"
        case "WAIT", _:
            return f"{step['value']} seconds pass"
        case "MACRO_CALL", _:
            args = ((f"{a['name']}=" if "name" in a else "") + a["written"] for a in step.get("args", []))
            return f"{step['name']}({', '.join(args)}) runs"
        case "CHECK", "now":
            return condition(step["condition"])
        case "CHECK", ("within" | "throughout") as verb:
            return f"{condition(step['condition'])} {verb} {step['seconds']} seconds"
        case "CHECK", "pulses":
            return ("{keyword} alternates between {on} for {on_seconds} seconds and {off} for {off_seconds}"
                    " seconds, give or take {tolerance}, for {seconds} seconds").format_map(step | step["pulse"])
        case "CHECK", "count":
            return f"{condition(step['condition'])} {step.get('count', 0)} times in {step['seconds']} seconds"
        case "CHECK", "together":
            return "; meanwhile ".join(", then ".join(map(sentence, track)) for track in step["tracks"])
        case "CHECK", "ran":
            return "some check has run"
    raise Unconverted(step["meta"]["original_text"] or step["meta"].get("reason", ""))


def unrolled(steps: list[Node]) -> Iterator[Node]:
    for step in steps:
        if step.get("verb") == "loop":
            for _ in range(step["count"]):
                yield from unrolled(step.get("body", []))
        else:
            yield step


def scenario(case: Node) -> list[str]:
    variant = f" [{case['variant']}]" if "variant" in case else ""
    title = f"  Scenario: {case['id']}{variant} {case.get('title', '')}"
    try:
        lines = [f"Given afterwards {sentence(s)}" for s in unrolled(case.get("cleanup", []))]
        for step in unrolled(case["steps"]):
            given = step["meta"]["section"] in ("initial", "precondition")
            keyword = "Then" if step["type"] == "CHECK" else "Given" if given else "When"
            lines.append(f"{keyword} {sentence(step)}")
    except Unconverted as text:
        print(f"{plain(case['id'])} is not converted: {plain(str(text))}", file=sys.stderr)
        # No runner defines this step, so the scenario cannot pass.
        lines = [f'# FIXME: Conversion Failed - "{text}"', "Then this scenario is converted by hand"]
    return ["", "  " + plain(title), *("    " + plain(line) for line in lines)]


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    document = json.load(sys.stdin.buffer)
    if document["version"] not in (1, 2):
        print(f"[ERROR] this plugin reads IR versions 1 and 2, not {document['version']}", file=sys.stderr)
        return 1
    print("Feature: Test cases from testgen")
    for done, case in enumerate(document["cases"], 1):
        print(*scenario(case), sep="\n")
        print(f"[PROGRESS] {done}/{len(document['cases'])}", file=sys.stderr, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
