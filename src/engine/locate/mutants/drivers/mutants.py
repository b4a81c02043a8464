"""Runs many mutants of a script in this one process, each with new globals and streams.

The input is one line of JSON: the programs, the inputs, and the jobs that pair them. Each job is answered, in
order, by a line `[OUTPUT, TURNS, LINES]`. OUTPUT is null if the mutant crashed or ran out of turns.
"""

from __future__ import annotations

# ruff: noqa: BLE001, S102 (running a script and catching whatever it raises is the job)
import builtins
import io
import json
import signal
import sys
import time
import warnings
from functools import partial
from itertools import chain, compress, repeat
from operator import length_hint
from types import CodeType, FrameType
from typing import Any, NoReturn

FILE_NAME = "<mutant>"
LONGEST_OUTPUT = 1 << 20
# Calls are counted as turns, and must run out before the interpreter's own stack does.
DEEPEST = 5000
HAS_TIMER = hasattr(signal, "setitimer") and sys.platform != "emscripten"

request = json.loads(sys.stdin.readline())
streams = sys.stdin, sys.stdout, sys.stderr
set_recursion_limit, usual_depth = sys.setrecursionlimit, sys.getrecursionlimit()
stops: list[bool] = []


class Stop(BaseException):
    """The mutant has run for too long."""


class Unclosable(io.BytesIO):
    def close(self) -> None:
        pass


def stop(*_: object) -> NoReturn:
    # Noted, since a bare `except` would hide it.
    stops.append(True)
    raise Stop


def open_stream(file: object, mode: str = "r", *_: object, **__: object) -> Any:
    input_file, output_file = request["files"]
    if file not in (0, "/dev/stdin", input_file, 1, "/dev/stdout", output_file):
        raise FileNotFoundError(file)
    stream = sys.stdin if "r" in mode else sys.stdout
    return stream.buffer if "b" in mode else stream


def forget_local_modules(known: set[str]) -> None:
    """A module of the learner's may keep the streams, or what the last run computed."""
    for name in sys.modules.keys() - known:
        path = getattr(sys.modules[name], "__file__", None) or sys.base_prefix
        if path.startswith(sys.base_prefix) or "-packages" in path:
            known.add(name)
        else:
            del sys.modules[name]


def tracer(lines: set[int]) -> Any:
    def trace(frame: FrameType, *_: object) -> Any:
        if frame.f_code.co_filename != FILE_NAME:
            return None
        lines.add(frame.f_lineno or 0)
        return trace

    return trace


def run(code: CodeType, mutant: int, text: str, budget: int) -> tuple[str | None, int, list[int]]:
    output = Unclosable()
    lines: set[int] = set()
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
    sys.stdout = io.TextIOWrapper(output, encoding="utf-8", newline="\n")
    sys.stderr = io.StringIO()
    allowed = repeat(True, budget)
    fuel = chain(allowed, iter(stop, None))
    names = {
        "__name__": "__main__",
        "__builtins__": builtins,
        "open": open_stream,
        "dedale_mutant": mutant,
        "dedale_turn": partial(next, fuel),
        "dedale_turns": lambda items, _: compress(items, fuel),
    }
    stops.clear()
    try:
        try:
            if HAS_TIMER:
                signal.setitimer(signal.ITIMER_VIRTUAL, request["run_seconds"], 0.01)
            if request["is_traced"]:
                sys.settrace(tracer(lines))
            exec(code, names)
        except SystemExit as ending:
            if ending.code:
                raise
        finally:
            sys.settrace(None)
            if HAS_TIMER:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        sys.stdout.flush()
        ended_well = not stops and output.tell() <= LONGEST_OUTPUT
    except BaseException:
        ended_well = False
    sys.stdin, sys.stdout, sys.stderr = streams
    set_recursion_limit(usual_depth)
    turns = budget + 1 if stops else budget - length_hint(allowed)
    return output.getvalue().decode(errors="replace") if ended_well else None, turns, sorted(lines)


def main() -> None:
    warnings.simplefilter("ignore")
    vars(sys)["setrecursionlimit"] = lambda depth: set_recursion_limit(min(depth, DEEPEST))
    if HAS_TIMER:
        signal.signal(signal.SIGVTALRM, stop)
    if "threading" in request["programs"][0]:
        import threading

        for name, method in ("start", threading.Thread.run), ("join", lambda *_: None):
            setattr(threading.Thread, name, method)
    codes: dict[int, CodeType] = {}
    modules = set(sys.modules)
    end = time.process_time() + request["seconds"]
    for program, mutant, case, budget in request["jobs"]:
        try:
            if program not in codes:
                codes[program] = compile(request["programs"][program], FILE_NAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, MemoryError, RecursionError):
            print("null", flush=True)
            if program == 0:
                break
            continue
        print(json.dumps(run(codes[program], mutant, request["inputs"][case], budget)), flush=True)
        forget_local_modules(modules)
        if time.process_time() > end:
            break


try:
    main()
finally:
    # A browser keeps its interpreter from one program to the next.
    vars(sys)["setrecursionlimit"] = set_recursion_limit
