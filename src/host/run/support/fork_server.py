"""Runs a script many times, each in a fork of this interpreter, as `python script` would have.

The script is compiled and its standard modules are imported once. The standard streams are never used
here, so each fork finds them as new. Shutting an interpreter down costs more than most runs, so a fork
skips that, but only when it can see that nothing would come of it.

Descriptor 3 is a socket, on which a message is a 4-byte length and that many bytes. The first is the
seccomp filter that each fork must set, or is empty, and is answered by the line `ready`. Each later one
holds a run's arguments, each ended by a zero byte. It is answered by a line with the fork's id, and
when that has ended by the line `STATUS MICROSECONDS PEAK_KIB HAS_STRAYS`.
"""

# ruff: noqa: BLE001, S102 (running a script and catching whatever it raises is the job)

import _thread
import atexit
import builtins
import gc
import os
import resource  # noqa: F401 (os.wait4 would import it between two forks)
import sys

CHANNEL = 3
# What stands in a filter for the id of the process that it binds.
OWN_PID = (0x7DDA1E00).to_bytes(4, sys.byteorder)
# Importing these prints nothing, reads nothing, and leaves no state that forks should not share.
# `random` seeds itself again after a fork.
HARMLESS_MODULES = """
    __future__ abc argparse array bisect collections collections.abc contextlib copy dataclasses datetime
    decimal enum fractions functools heapq io itertools json math numbers operator pathlib pprint queue
    random re statistics string struct textwrap threading time traceback typing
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
    names = {"__annotations__": {}, "__builtins__": builtins, "__file__": path, "__cached__": None}
    # Which of these a script starts with depends on the version of Python.
    vars(module).update({name: names[name] for name in globals() if name in names}, __loader__=loader)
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


def message() -> bytes:
    return receive(int.from_bytes(receive(4), "little"))


class Filter:
    """The system calls left to a confined fork. This process needs more, if only to fork."""

    def __init__(self, program: bytes) -> None:
        import ctypes

        self.program = program
        self.prctl = ctypes.CDLL(None).prctl
        self.prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_void_p]
        self.buffer = ctypes.create_string_buffer(len(program))
        self.header = (ctypes.c_size_t * 2)(len(program) // 8, ctypes.addressof(self.buffer))

    def apply(self) -> None:
        set_seccomp, filter_mode = 22, 2
        self.buffer.raw = self.program.replace(OWN_PID, os.getpid().to_bytes(4, sys.byteorder))
        if self.prctl(set_seccomp, filter_mode, self.header) != 0:
            os.abort()


def has_strays() -> bool:
    """Whether the script left processes behind. Orphans are handed to this one."""
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def serve(confinement: "Filter | None") -> bytes:
    """Forks for each request. Returns only in the forks, with the request."""
    os.write(CHANNEL, b"ready\n")
    while True:
        request = message()
        fork = os.fork()
        if fork == 0:
            os.close(CHANNEL)
            os.setpgid(0, 0)
            if confinement:
                confinement.apply()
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


seccomp_program = message()
confinement = Filter(seccomp_program) if seccomp_program else None
del sys.argv[0]
with open(sys.argv[0], encoding="utf-8") as script:
    text = script.read()
code = compile(text, sys.argv[0], "exec", dont_inherit=True)
import_ahead(text)
depths = [0]
exec(DEPTH_PROBE, {"depths": depths})
hide_frames(sys.getrecursionlimit() - depths[-1])
# Held, so that this module outlives its place in `sys.modules`.
server = sys.modules["__main__"]
script_globals = [new_main_module(sys.argv[0])]
untouched = shutdown_state()
gc.collect()
gc.freeze()

sys.argv += map(os.fsdecode, serve(confinement).split(b"\0")[:-1])
try:
    # Popped, so that nothing here keeps the script's objects alive during a shutdown.
    exec(code, script_globals.pop())
except SystemExit as request:
    if request.code is None or (type(request.code) is int and abs(request.code) < 2**31):
        leave(request.code or 0)
    gc.unfreeze()
    raise
except KeyboardInterrupt as error:
    # Only the interpreter can end by the signal. A bare `raise` adds no frame to the traceback.
    error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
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
