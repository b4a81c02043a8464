"""Runs a script many times, each in a fork of this interpreter, as `python script` would have.

The script is compiled and its standard modules are imported once. The standard streams are never used
here, so each fork finds them as new. Shutting an interpreter down costs more than most runs, so a fork
skips that, but only when it can see that nothing would come of it.

Descriptor 3 is a socket. A request is a 4-byte length, then arguments that each end with a zero byte.
The answers are lines: `ready` once, then for each request the fork's id, and when it has ended
`STATUS MICROSECONDS PEAK_KIB HAS_STRAYS`.
"""

import _thread
import atexit
import builtins
import gc
import os
import sys

CHANNEL = 3
# Importing these prints nothing, reads nothing, and leaves no state that forks should not share.
# `random` seeds itself again after a fork.
HARMLESS_MODULES = """
    __future__ abc argparse array bisect collections collections.abc contextlib copy dataclasses datetime
    decimal enum fractions functools heapq io itertools json math numbers operator pathlib pprint queue
    random re resource statistics string struct textwrap threading time traceback typing
"""


def import_ahead(source: str) -> None:
    """Imports the harmless modules that the script's import lines name."""
    lines = (line for line in source.splitlines() if "import " in line)
    words = set(" ".join(lines).replace(",", " ").replace(";", " ").split())
    for name in HARMLESS_MODULES.split():
        if name in words:
            __import__(name)


def new_main_module(path: str) -> "dict[str, object]":
    """Replaces `__main__` with an empty one for the script, and returns its globals."""
    module = type(sys)("__main__")
    loader = type(globals()["__loader__"])("__main__", path)
    for name in ("__annotations__", "__cached__"):
        if name in globals():
            setattr(module, name, {} if name == "__annotations__" else None)
    vars(module).update(__builtins__=builtins, __file__=path, __loader__=loader)
    sys.modules["__main__"] = module
    return vars(module)


DEPTH_PROBE = """
def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth
depths.append(deepest(2))
"""


def hide_frames(count: int) -> None:
    """Keeps this file's own frames from counting against the script's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    largest = 2**31 - 1

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(limit + count if type(limit) is int and 0 < limit <= largest - count else limit)

    set_limit(get_limit() + count)
    vars(sys).update(getrecursionlimit=lambda: get_limit() - count, setrecursionlimit=setrecursionlimit)


def receive(size: int) -> bytes:
    data = b""
    while len(data) < size:
        data += os.read(CHANNEL, size - len(data)) or os._exit(0)
    return data


def has_strays() -> bool:
    """Whether the script left processes behind. Orphans are handed to this one."""
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def serve() -> bytes:
    """Forks for each request. Returns only in the forks, with the request."""
    os.write(CHANNEL, b"ready\n")
    while True:
        request = receive(int.from_bytes(receive(4), "little"))
        fork = os.fork()
        if fork == 0:
            os.close(CHANNEL)
            os.setpgid(0, 0)
            return request
        os.write(CHANNEL, b"%d\n" % fork)
        _, status, usage = os.wait4(fork, 0)
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(CHANNEL, b"%d %d %d %d\n" % (status, microseconds, usage.ru_maxrss, has_strays()))


def shutdown_state() -> "tuple[object, ...]":
    """What gives a shutdown work to do, if the script changes it."""
    return len(sys.modules), atexit._ncallbacks(), _thread._count(), sys.stdout, sys.stderr


def leave(status: int) -> None:
    """Ends the process now, unless a shutdown could be seen: a thread, an unclosed file, a `__del__`."""
    if shutdown_state() != untouched:
        return
    # The objects from before the fork are frozen, and are not listed.
    for kind in set(map(type, gc.get_objects())):
        if hasattr(kind, "__del__"):
            return
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (OSError, ValueError):
        return
    os._exit(status & 0xFF)


del sys.argv[0]
with open(sys.argv[0], encoding="utf-8") as script:
    text = script.read()
code = compile(text, sys.argv[0], "exec", dont_inherit=True)
import_ahead(text)
depths = [0]
exec(DEPTH_PROBE, {"depths": depths})
hide_frames(sys.getrecursionlimit() - depths[-1])
server = sys.modules["__main__"]
script_globals = [new_main_module(sys.argv[0])]
untouched = shutdown_state()
gc.collect()
gc.freeze()

sys.argv += map(os.fsdecode, serve().split(b"\0")[:-1])
try:
    # Popped, so that nothing here keeps the script's objects alive during a shutdown.
    exec(code, script_globals.pop())
except SystemExit as request:
    if request.code is None or (type(request.code) is int and abs(request.code) < 2**31):
        leave(request.code or 0)
    gc.unfreeze()
    raise
except BaseException as error:
    frames = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    del frames
    leave(1)
    gc.unfreeze()
    sys.exit(1)
leave(0)
gc.unfreeze()
