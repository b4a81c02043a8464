"""Compiles and runs scripts inside Pyodide, as `python script` would have.

Nothing here cleans up: after each run, the worker puts the interpreter's memory back as `prepare` left it.
Both calls therefore leave by `os._exit`, or by returning when they have nothing to report.
"""

# ruff: noqa: BLE001, S102 (running a script and catching whatever it raises is the job)

import atexit
import builtins
import contextlib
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

# Importing these prints nothing and reads nothing, and takes far longer than solving a small map.
HARMLESS_MODULES = """
    __future__ abc argparse array bisect collections collections.abc contextlib copy dataclasses datetime
    decimal enum fractions functools heapq io itertools json math numbers operator pathlib pprint queue
    random re statistics string struct textwrap typing
"""
RECURSION_LIMIT = 1000
# The call from the worker, and `run`.
OWN_FRAMES = 2
FRAMES_SHOWN = 100

scripts: dict[int, tuple[types.CodeType, str]] = {}


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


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


def set_up() -> None:
    # They last as long as the interpreter.
    streams = {
        "stdin": open(0, encoding="utf-8", errors="surrogateescape", newline="\n", closefd=False),  # noqa: SIM115
        "stdout": open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False),  # noqa: SIM115
        "stderr": open(2, "w", 1, "utf-8", errors="backslashreplace", closefd=False),  # noqa: SIM115
    }
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})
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
            scripts[key] = compile(text, name, "exec", dont_inherit=True), text
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        traceback.print_exception(type(error), error, None)
        os._exit(1)
    lines = (line for line in text.splitlines() if "import " in line)
    words = set(" ".join(lines).replace(",", " ").replace(";", " ").split())
    for module in words.intersection(HARMLESS_MODULES.split()):
        __import__(module)
    # Or the same collection would fall due in every run.
    gc.freeze()


def run(key: int, arguments: list[str]) -> None:
    code, text = scripts[key]
    name = code.co_filename
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    sys.modules["__main__"] = main = types.ModuleType("__main__")
    vars(main).update(__builtins__=builtins, __file__=name)
    # Scripts take `maxsize` for infinity, and a judge's has 64 bits.
    vars(sys).update(argv=[name, *arguments], maxsize=2**63 - 1)
    sys.setrecursionlimit(RECURSION_LIMIT + OWN_FRAMES)
    if "random" in sys.modules and "random" in text:
        sys.modules["random"].seed()
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as request:
        if isinstance(request.code, int):
            status = request.code
        elif request.code is not None:
            print(request.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        sys.setrecursionlimit(RECURSION_LIMIT)
        report(error)
        status = 1
    atexit._run_exitfuncs()
    flush()
    # The files that the script left open are written as its variables go.
    if "open" in text or "IO" in text:
        vars(main).clear()
    os._exit(status & 0xFF)
