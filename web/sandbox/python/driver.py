"""Compiles and runs scripts inside Pyodide, as `python script` would have.

A call that returns leaves the interpreter fit for the next. One that cannot be sure of that leaves by
`os._exit`, and the worker then puts the interpreter's memory back as `prepare` left it.
"""

# ruff: noqa: BLE001, S102 (running a script and catching whatever it raises is the job)

import atexit
import builtins
import functools
import gc
import linecache
import os
import signal
import sys
import threading
import time
import traceback
import types
import warnings
from collections.abc import Callable
from io import BufferedReader, BufferedWriter, FileIO, TextIOWrapper
from typing import NamedTuple

# Importing these prints nothing and reads nothing, and takes far longer than solving a small map.
HARMLESS_MODULES = """
    __future__ abc argparse array bisect collections collections.abc contextlib copy dataclasses datetime
    decimal enum fractions functools heapq io itertools json math numbers operator pathlib pprint queue
    random re statistics string struct textwrap typing
"""
RECURSION_LIMIT = 1000
# The call from the worker, `run` and `execute`.
OWN_FRAMES = 3
BUFFER = 8192
FRAMES_SHOWN = 100


class Script(NamedTuple):
    code: types.CodeType
    # Its source, as `linecache` keeps one for tracebacks.
    lines: tuple[int, None, list[str], str]
    # Those that it names.
    modules: list[types.ModuleType]


scripts: dict[int, Script] = {}


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()  # type: ignore[union-attr]
        except (AttributeError, OSError, ValueError):
            continue


def give_up(_signal: int, _frame: types.FrameType | None) -> None:
    """The time is up. No `except` of the script can catch this way out."""
    try:
        flush()
    finally:
        os._exit(1)


def sleep(seconds: float) -> None:
    """Has the worker count the time, without waiting for it."""
    with open("/dev/sleep", "w") as device:
        device.write(str(float(seconds)))


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads here, and a script that starts one nearly always just wants a larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        report(error)


def cached_in_python(function: Callable[..., object], *_options: object) -> Callable[..., object]:
    """Stands for `functools`' cache. That one is in C, so each call through it takes the browser's stack."""
    results: dict[object, object] = {}

    def wrapper(*arguments: object, **named: object) -> object:
        key = (arguments, *named.items())
        if key not in results:
            results[key] = function(*arguments, **named)
        return results[key]

    vars(wrapper).update(cache_clear=results.clear, cache_info=lambda: None)
    return wrapper


def spare_the_stack() -> None:
    vars(functools).update(_lru_cache_wrapper=cached_in_python)


def report(error: BaseException) -> None:
    frames = error.__traceback__ and error.__traceback__.tb_next
    traceback.print_exception(type(error), error, frames, limit=-FRAMES_SHOWN)
    if isinstance(error, ModuleNotFoundError):
        print(f"browser limit: module {error.name}", file=sys.stderr)


def open_streams() -> None:
    streams = {
        "stdin": TextIOWrapper(
            BufferedReader(FileIO(0, "r", False), BUFFER), "utf-8", "surrogateescape", "\n"
        ),
        "stdout": TextIOWrapper(BufferedWriter(FileIO(1, "w", False), BUFFER), "utf-8", "surrogateescape"),
        "stderr": TextIOWrapper(
            BufferedWriter(FileIO(2, "w", False), BUFFER), "utf-8", "backslashreplace", None, True
        ),
    }
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})


def set_up() -> None:
    open_streams()
    vars(time).update(sleep=sleep)
    vars(threading).update(stack_size=lambda size=0: 0)
    for name, method in {"start": run_at_once, "join": lambda *_, **__: None}.items():
        setattr(threading.Thread, name, method)
    signal.signal(signal.SIGUSR2, give_up)
    atexit._clear()
    # The first traceback imports a good deal.
    try:
        sys.version.startswit("")  # type: ignore[attr-defined]
    except AttributeError as error:
        traceback.format_exception(error)


def prepare(key: int, name: str, text: str, forget: int) -> None:
    scripts.pop(forget, None)
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(text, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        traceback.print_exception(type(error), error, None)
        os._exit(1)
    lines = (line for line in text.splitlines() if "import " in line)
    words = set(" ".join(lines).replace(",", " ").replace(";", " ").split())
    for module in words.intersection(HARMLESS_MODULES.split()):
        __import__(module)
    modules = [sys.modules[name] for name in {"sys", "builtins", *words} if name in sys.modules]
    scripts[key] = Script(code, (len(text), None, text.splitlines(keepends=True), name), modules)
    # From here on, a collection looks at a run's own objects only.
    gc.freeze()


def settings(script: Script) -> list[object]:
    """What a script could change, and the next run then see."""
    own = [len(sys.modules), atexit._ncallbacks(), gc.isenabled(), sys.gettrace(), sys.getprofile()]
    return [*own, *(vars(module).copy() for module in script.modules)]


def execute(code: types.CodeType, names: dict[str, object]) -> int:
    """Gives the exit status."""
    try:
        exec(code, names)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.setrecursionlimit(RECURSION_LIMIT)
        report(error)
        return 1
    return 0


def run(key: int, arguments: list[str]) -> None:
    script = scripts[key]
    name = script.code.co_filename
    linecache.cache[name] = script.lines
    caller = sys.modules["__main__"]
    sys.modules["__main__"] = main = types.ModuleType("__main__")
    vars(main).update(__builtins__=builtins, __file__=name)
    open_streams()
    # Scripts take `maxsize` for infinity, and a judge's has 64 bits.
    vars(sys).update(argv=[name, *arguments], maxsize=2**63 - 1)
    sys.setrecursionlimit(RECURSION_LIMIT + OWN_FRAMES)
    if sys.modules.get("random") in script.modules:
        sys.modules["random"].seed()

    before = settings(script)
    status = execute(script.code, vars(main))
    is_clean = status == 0 and settings(script) == before
    atexit._run_exitfuncs()
    flush()
    # The files that the script left open are written as its variables go.
    vars(main).clear()
    gc.collect()
    flush()
    if not is_clean:
        os._exit(status)
    sys.modules["__main__"] = caller
