"""Runs a script, and ends with status 213 if one of its `while` loops comes back to a state that it was in.

Such a loop never ends, so its time limit need not be waited out. A state is all that the loop can reach,
pickled. Whatever could hide a part of it ends the search with nothing found: the clock, chance, a thread, a
generator.
"""

# ruff: noqa: BLE001, S102 (running a script, and giving up on any state that cannot be read, is the job)

import ast
import builtins
import io
import os
import pickle
import sys
import types
from importlib import import_module

REPEATS = 213
# The modules that have no state of their own, and no view of the world but the standard streams.
PLAIN_MODULES = """
    __future__ array bisect collections collections.abc copy dataclasses enum fractions functools heapq io
    itertools math operator queue re string sys typing
"""
WAYS_TO_HIDE_STATE = ("__import__", "__reduce", "__getstate__", "eval(", "exec(", "sys.modules", "_getframe")
# What Python keeps in a module or a class, and pickle would refuse or be slow on.
PYTHONS_OWN = """
    __builtins__ __dict__ __weakref__ __annotations__ __dataclass_fields__ __dataclass_params__ _abc_impl
"""
# Most loops are over sooner, and cost next to nothing.
FIRST_LOOK = 256


class StatePickler(pickle.Pickler):
    """Goes inside functions and classes, which pickle would only name."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.seen: set[int] = set()
        self.contents: list[object] = []

    def persistent_id(self, value: object) -> "int | None":
        inside: object = None
        if isinstance(value, types.FunctionType):
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            inside = (cells, value.__defaults__, value.__kwdefaults__, vars(value))
        elif isinstance(value, type) and value.__module__ == "__main__":
            inside = (value.__bases__, own(dict(vars(value))))
        elif isinstance(value, (staticmethod, classmethod)):
            inside = value.__func__
        elif isinstance(value, property):
            inside = (value.fget, value.fset)
        elif callable(value) and hasattr(value, "cache_info"):
            inside = vars(value)
        elif isinstance(value, types.ModuleType):
            inside = {name: vars(value)[name] for name in vars(value).keys() - module_names.get(value, set())}
        elif not isinstance(value, (type, types.MemberDescriptorType)) and not is_standard(value):
            return None
        if id(value) not in self.seen:
            self.seen.add(id(value))
            self.contents.append(inside)
        return id(value)


def is_standard(value: object) -> bool:
    is_file = isinstance(value, io.IOBase) and not isinstance(value, (io.StringIO, io.BytesIO))
    return is_file and getattr(value, "name", None) in (0, 1, 2, "<stdin>", "<stdout>", "<stderr>")


def own(names: "dict[str, object]") -> "dict[str, object]":
    skipped = set(PYTHONS_OWN.split())
    return {name: value for name, value in names.items() if name not in skipped}


def state(frame: types.FrameType) -> bytes:
    """A loop that prints ends at the limit on output, so what has been printed counts too."""
    file = io.BytesIO()
    pickler = StatePickler(file)
    try:
        sys.stdout.flush()
        printed = (os.fstat(1).st_size, sys.stdout, sys.stdin, sys.stderr)
        pickler.dump((own(dict(frame.f_locals)), own(frame.f_globals), printed))
        while pickler.contents:
            pickler.dump(pickler.contents.pop())
    except Exception:
        os._exit(0)
    return file.getvalue()


class Loop:
    """One pass through a `while` statement, searched for a cycle by Brent's method."""

    def __init__(self) -> None:
        self.turns = 0
        self.next_mark = FIRST_LOOK
        self.numbers: list[int] = []
        self.state = b""
        self.returns = 0

    def turn(self, frame: types.FrameType) -> None:
        self.turns += 1
        if self.turns < FIRST_LOOK:
            return
        # Far quicker to compare than the whole state.
        numbers = [value for value in frame.f_locals.values() if type(value) is int]
        if numbers == self.numbers and state(frame) == self.state:
            # How much has been read is no part of the state, but a cycle that reads would run out of input.
            self.returns += 1
            if self.returns > input_size + 1:
                os._exit(REPEATS)
        elif self.turns >= self.next_mark:
            self.next_mark, self.numbers, self.state, self.returns = 2 * self.turns, numbers, state(frame), 0


loops: "dict[tuple[int, int], Loop]" = {}


def enter(number: int) -> None:
    loops[id(sys._getframe(1)), number] = Loop()


def turn(number: int) -> bool:
    frame = sys._getframe(1)
    loops[id(frame), number].turn(frame)
    return True


class Watcher(ast.NodeTransformer):
    """Calls `enter` before each loop, and `turn` before each test of its condition."""

    count = 0

    def visit_While(self, loop: ast.While) -> "list[ast.stmt]":
        self.generic_visit(loop)
        # Other code runs between the turns of such a loop.
        pauses = (ast.Yield, ast.YieldFrom, ast.Await, ast.AsyncFor, ast.AsyncWith)
        if any(isinstance(node, pauses) for node in ast.walk(loop)):
            return [loop]
        self.count += 1
        loop.test = ast.BoolOp(
            ast.And(), [ast.parse(f"_dedale_turn({self.count})", mode="eval").body, loop.test]
        )
        return [*ast.parse(f"_dedale_enter({self.count})").body, loop]


def imports(tree: ast.AST) -> "set[str]":
    nodes = list(ast.walk(tree))
    whole = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return whole | {node.module or "." for node in nodes if isinstance(node, ast.ImportFrom)}


del sys.argv[0]
input_size = os.fstat(0).st_size
with open(sys.argv[0], encoding="utf-8") as script:
    text = script.read()
tree = ast.parse(text)
if imports(tree) <= set(PLAIN_MODULES.split()) and not any(way in text for way in WAYS_TO_HIDE_STATE):
    # Only what the script adds to a module is part of the state.
    module_names = {module: set(vars(module)) for module in map(import_module, imports(tree))}
    vars(builtins).update(_dedale_enter=enter, _dedale_turn=turn)
    # Held, so that this module outlives its place in `sys.modules`.
    finder, sys.modules["__main__"] = sys.modules["__main__"], types.ModuleType("__main__")
    watched = ast.fix_missing_locations(Watcher().visit(tree))
    exec(compile(watched, sys.argv[0], "exec", dont_inherit=True), vars(sys.modules["__main__"]))
