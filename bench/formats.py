#!/usr/bin/env python3
"""Show that making and reading inputs of a format is linear: formats.py DEDALE.

Each kind of input is made by `dedale gen` and read by `dedale validate` at about 10⁴, 10⁵ and 10⁶ numbers.
Times are processor times, the least of 2, less that of a tiny input. Exits 1 if a number costs over 3 times
as much in the largest input as in the one before.
"""

import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from math import isqrt
from pathlib import Path

RUNS = 2
NUMBERS = [10**4, 10**5, 10**6]
MOST_GROWTH = 3

# Each format fixes its counts to N, which is given the value that makes so many numbers.
FORMATS: dict[str, tuple[str, Callable[[int], int]]] = {
    "list": ("n\na[n]\nn = N\n1 <= a <= 10^9", lambda numbers: numbers),
    "distinct": ("n\na[n]\nn = N\n1 <= a <= 10^9, distinct", lambda numbers: numbers),
    "permutation": ("n\np[n]\nn = N\np: permutation", lambda numbers: numbers),
    "queries": (
        "n q\na[n]\nrepeat q: l r\nn = N\nq = N\n1 <= a <= 10^9\n1 <= l <= r <= n",
        lambda numbers: numbers // 3,
    ),
    "tree": ("n\nrepeat n - 1: u v\nn = N\nu v: tree on n", lambda numbers: numbers // 2),
    "graph": (
        "n m\nrepeat m: u v\nn = N\nm = 2*N\nu v: graph on n, simple, connected",
        lambda numbers: numbers // 4,
    ),
    "grid": ("n m\na[n][m]\nn = N\nm = N\n0 <= a <= 1000", isqrt),
    "cases": (
        "t\nrepeat t:\n  n\n  a[n]\nt = N\n3 <= n <= 9\nsum n <= 4*N\n1 <= a <= 10^9",
        lambda numbers: numbers // 5,
    ),
}


def seconds(command: list[str], output: Path) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def once() -> float:
        before = spent()
        with output.open("wb") as out:
            subprocess.run(command, stdout=out, stderr=subprocess.DEVNULL, check=True)
        return spent() - before

    return min(once() for _ in range(RUNS))


def measure(dedale: str, layout: str, count: int) -> tuple[int, float, float]:
    """How many numbers an input has, and the seconds that it takes to make and to read."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "samples").mkdir()
        (folder / "reference.py").write_text("")
        (folder / "statement.md").write_text("")
        text = layout.replace("N", str(count))
        (folder / "puzzle.toml").write_text(f"format = 2\ntitle = 'T'\ninput = '''\n{text}\n'''\n")
        made = folder / "made.in"
        # A sample need only read, since no program is judged. This one has empty lists.
        header = ["1" if "n - 1" in text else "0" for _ in text.splitlines()[0].split()]
        (folder / "samples/1.in").write_text(" ".join(header))
        (folder / "samples/1.ans").write_text("")
        making = seconds([dedale, "gen", scratch], made)
        reading = seconds([dedale, "validate", scratch, str(made)], folder / "said")
        return len(made.read_bytes().split()), making, reading


def main() -> int:
    dedale, is_linear = sys.argv[1], True
    print("| Input | Numbers | Making, ms | ns a number | Reading, ms | ns a number |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for name, (layout, count) in FORMATS.items():
        _, *start = measure(dedale, layout, count(100))
        rates = []
        for wanted in NUMBERS:
            numbers, *times = measure(dedale, layout, count(wanted))
            times = [max(time - fixed, 0) for time, fixed in zip(times, start, strict=True)]
            rates.append([time / numbers for time in times])
            cells = " | ".join(f"{1e3 * time:.1f} | {1e9 * time / numbers:.0f}" for time in times)
            print(f"| {name} | {numbers:,} | {cells} |", flush=True)
        is_linear &= all(last <= MOST_GROWTH * before for before, last in zip(*rates[-2:], strict=True))
    return 0 if is_linear else 1


if __name__ == "__main__":
    sys.exit(main())
