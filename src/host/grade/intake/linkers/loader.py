"""Runs a program of several modules from their texts. A call to `run` is added below."""

from __future__ import annotations

import linecache
import sys
import traceback
from importlib.machinery import ModuleSpec
from types import ModuleType, TracebackType


class Modules:
    """Finds and loads modules in a table: for each name, a path and a text."""

    def __init__(self, table: dict[str, list[str]]) -> None:
        self.table = table

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_package = any(other.startswith(name + ".") for other in self.table)
        if name in self.table or is_package:
            return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """Leaves it to Python."""

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in self.table:
            path, text = self.table[module.__name__]
            module.__file__ = path
            linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
            exec(compile(text, path, "exec", dont_inherit=True), module.__dict__)  # noqa: S102


def run(table: dict[str, list[str]]) -> None:
    def complain(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        paths = [path for path, _ in table.values()]
        frames = [frame for frame in traceback.extract_tb(trace) if frame.filename in paths]
        lines = traceback.format_list(frames) + traceback.format_exception_only(kind, error)
        sys.stderr.write("Traceback (most recent call last):\n" + "".join(lines))

    sys.excepthook = complain
    modules = Modules(table)
    # Last, so that a student's `queue.py` hides nothing of the standard library.
    sys.meta_path.append(modules)
    sys.modules["__main__"] = ModuleType("__main__")
    modules.exec_module(sys.modules["__main__"])
