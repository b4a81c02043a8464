"""Runs a script that crashes, and tells the values on the line where it stopped, as JSON on standard error."""

from __future__ import annotations

# ruff: noqa: BLE001, S102 (running a script and catching whatever it raises is the job)
import ast
import json
import reprlib
import sys
import traceback
from types import ModuleType

FILE_NAME = "<script>"
MOST_VALUES = 6


def is_harmless(node: ast.AST) -> bool:
    """Whether evaluating it again calls nothing but `len`."""
    calls = (inner.func for inner in ast.walk(node) if isinstance(inner, ast.Call))
    return all(isinstance(callee, ast.Name) and callee.id == "len" for callee in calls)


def describe(source: str, line: int, names: dict[str, object]) -> dict[str, object]:
    def value_of(node: ast.expr) -> object:
        if not is_harmless(node):
            raise ValueError(node)
        return eval(ast.unparse(node), names)

    nodes = [
        node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.expr) and node.lineno == line
    ]
    nodes.sort(key=lambda node: (node.end_col_offset or 0, -node.col_offset))
    values: dict[str, str] = {}
    bad_index = None
    for node in nodes:
        try:
            if isinstance(node, ast.Subscript) and bad_index is None:
                items, index = value_of(node.value), value_of(node.slice)
                size = len(items) if isinstance(items, (list, str, tuple)) else None
                if size is not None and isinstance(index, int) and not -size <= index < size:
                    bad_index = ast.unparse(node.value), str(index), size
            if isinstance(node, (ast.Name, ast.Subscript, ast.Attribute)):
                value = value_of(node)
                if not callable(value) and not isinstance(value, ModuleType):
                    values[ast.unparse(node)] = reprlib.repr(value)[:80]
        except Exception:  # noqa: S112 (the expression that failed fails again)
            continue
    return {"line": line, "values": list(values.items())[:MOST_VALUES], "bad_index": bad_index}


def examine(source: str) -> None:
    stderr = sys.stderr
    try:
        exec(compile(source, FILE_NAME, "exec", dont_inherit=True), {"__name__": "__main__"})
    except Exception as error:
        stack = traceback.walk_tb(error.__traceback__)
        frame, line = [entry for entry in stack if entry[0].f_code.co_filename == FILE_NAME][-1]
        seen = describe(source, line, {**frame.f_globals, **frame.f_locals})
        if not isinstance(error, IndexError):
            seen["bad_index"] = None
        print("\n" + json.dumps(seen), file=stderr)
