"""Print as JSON the macros that ast finds in a folder and in the standard library."""

import ast
import json
import sys
from pathlib import Path


def macro(node):
    a = node.args
    positional = a.posonlyargs + a.args
    required = len(positional) - len(a.defaults)
    params = [
        {"Name": p.arg, "Optional": i >= required, "PositionalOnly": i < len(a.posonlyargs)}
        for i, p in enumerate(positional)
    ] + [
        {"Name": p.arg, "Optional": default is not None, "KeywordOnly": True}
        for p, default in zip(a.kwonlyargs, a.kw_defaults)
    ]
    doc = ast.get_docstring(node, clean=False) or ""
    return {
        "Name": node.name,
        "Summary": doc.strip().split("\n")[0].strip(),
        "Params": params,
        "Variadic": a.vararg is not None,
        "AnyKeyword": a.kwarg is not None,
    }


def macros(module):
    latest = {}
    for node in module.body:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            latest.pop(node.name, None)
            if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
                latest[node.name] = macro(node)
    return list(latest.values())


stdlib = Path(ast.__file__).parent
found = {}
for path in [*Path(sys.argv[1]).glob("*.py"), *stdlib.glob("*.py"), *stdlib.glob("[a-s]*/*.py")]:
    try:
        found[str(path)] = macros(ast.parse(path.read_bytes()))
    except SyntaxError:
        pass  # broken on purpose, or newer than this Python
json.dump(found, sys.stdout)
