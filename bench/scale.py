#!/usr/bin/env python3
"""Show that `dedale solve` is linear in time and bounded in memory: scale.py DEDALE.

Each puzzle is solved at 1, 10 and 100 times the contest's cell count, and at 64 million cells, with
its address space capped at 64 MiB plus 12 bytes a cell. Each is read clean and with Windows line ends,
which takes the patient reader. Times are the minimum of 5. Exits 1 if any run fails.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from math import isqrt
from pathlib import Path

from workloads import snake, text

RUNS = 5
HUGE = 64_000_000


def mecho(side: int) -> bytes:
    grid = snake(side, "G", "T")
    grid[0][0], grid[side // 4 * 2][1], grid[(side - 1) // 2 * 2][1] = b"HMD"
    return text(f"{side} 2", grid)


def atomes(side: int) -> bytes:
    return text(f"1\n{side} {side}", snake(side, ".", "#"))


def pikaptcha1(side: int) -> bytes:
    return text(f"{side} {side}", snake(side, "0", "#"))


def pikaptcha2(side: int) -> bytes:
    grid = snake(side, "0", "#")
    grid[0][0] = ord(">")
    return text(f"{side} {side}", grid, "L\n")


def ghost_legs(side: int) -> bytes:
    legs = side // 3 + 1
    labels = bytearray(b"  ".join([b"A"] * legs))
    rows = [bytearray(pattern * legs)[: len(labels)] for pattern in (b"|--|  ", b"|  |--")]
    return text(f"{len(labels)} {side}", [labels, *(rows[y % 2] for y in range(side - 2)), labels])


PUZZLES: dict[str, tuple[int, Callable[[int], bytes]]] = {
    "mecho": (800 * 800, mecho),
    "atomes": (1000 * 1000, atomes),
    "pikaptcha1": (100 * 100, pikaptcha1),
    "pikaptcha2": (100 * 100, pikaptcha2),
    "ghost-legs": (100 * 100, ghost_legs),
}


def milliseconds(command: list[str], cells: int) -> float:
    cap = (64 << 20) + 12 * cells
    began = time.perf_counter()
    subprocess.run(
        command,
        stdout=subprocess.DEVNULL,
        check=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)),
    )
    return 1000 * (time.perf_counter() - began)


def main(dedale: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        case = Path(folder, "case.in")
        for puzzle, (limit, make) in PUZZLES.items():
            for cells in sorted({limit, 10 * limit, 100 * limit, max(HUGE, 100 * limit)}):
                clean, times = make(isqrt(cells)), []
                for line_end in (b"\n", b"\r\n"):
                    case.write_bytes(clean.replace(b"\n", line_end))
                    command = [dedale, "solve", puzzle, str(case)]
                    times.append(min(milliseconds(command, cells) for _ in range(RUNS)))
                print(f"{puzzle:11} {cells / limit:6.0f}x  clean {times[0]:7.1f} ms  CRLF {times[1]:7.1f} ms")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
