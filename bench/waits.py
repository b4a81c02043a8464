#!/usr/bin/env python3
"""Times what a learner waits for, each beside the plain way in the same run.

    bench/waits.py target/release/dedale [ROW...]

The rows are java, javascript, cpp, endless and slow. Checks run with `--locate 0`: looking for the line has a
budget of its own. Each ratio is given by the clock, which needs a quiet machine, and by processor time.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "tests/programs/accepted"
SAMPLE = b"5 3\n0000#\n#0#00\n00#0#\n"
ROUNDS = 3
COLD_RUNS = 20
WARM_RUNS = 3000
PYTHON_LIMIT = 15.0

Command = Sequence[str | Path]


class Cost(NamedTuple):
    clock: float
    processor: float

    def per(self, count: float) -> "Cost":
        return Cost(self.clock / count, self.processor / count)


def timed(command: Command, stdin: bytes = b"") -> tuple[Cost, "subprocess.CompletedProcess[bytes]"]:
    def now() -> Cost:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return Cost(time.perf_counter(), usage.ru_utime + usage.ru_stime)

    before = now()
    ran = subprocess.run(command, input=stdin, capture_output=True, check=False)
    after = now()
    return Cost(after.clock - before.clock, after.processor - before.processor), ran


def plain(command: Command, stdin: bytes = b"") -> Cost:
    cost, ran = timed(command, stdin)
    ran.check_returncode()
    return cost


def check(puzzle: str, program: Path, verdict: str, *options: str) -> tuple[Cost, int]:
    """What a check costs, and how many cases it ran."""
    cost, ran = timed([sys.argv[1], "check", puzzle, program, "--json", "--locate", "0", *options])
    report = json.loads(ran.stdout or "{}")
    if report.get("verdict") != verdict:
        sys.exit(f"{program.name} should get {verdict}: {ran.stderr.decode() or report.get('verdict')}")
    return cost, report["cases"]


def median(costs: list[Cost]) -> Cost:
    return Cost(*(sorted(column)[len(column) // 2] for column in zip(*costs, strict=True)))


def show(work: str, usual: Cost, ours: Cost, target: float) -> None:
    clock, processor = usual.clock / ours.clock, usual.processor / ours.processor
    print(
        f"{work:30} {1000 * usual.clock:9.1f} ms {1000 * ours.clock:9.1f} ms "
        f"{clock:7.2f}x {processor:9.2f}x {target:7.2f}x",
        flush=True,
    )


def small_cases(name: str, source: Path, cold: Command) -> None:
    """One job. The build and the start of the runtime are left out, by taking off a check of one case."""
    usual = median([plain(cold, SAMPLE) for _ in range(COLD_RUNS)])
    (short, few), (long, many) = (
        check("pikaptcha1", source, "accepted", "--size", "8", "--jobs", "1", "--cases", str(cases))
        for cases in (1, WARM_RUNS)
    )
    extra = Cost(long.clock - short.clock, long.processor - short.processor)
    show(f"a small {name} case", usual, extra.per(many - few), 10)


def java(folder: Path) -> None:
    source = folder / "Maze.java"
    source.write_bytes((PROGRAMS / "online-judge-property.java").read_bytes())
    plain(["javac", source])
    small_cases("Java", source, ["java", "-DONLINE_JUDGE=true", "-cp", folder, "Maze"])


def javascript(_: Path) -> None:
    source, shim = PROGRAMS / "codingame-readline.js", next((ROOT / "src").rglob("codingame.js"))
    small_cases(
        "JavaScript",
        source,
        ["node", "--input-type=commonjs", "-e", f"{shim.read_text()}\n{source.read_text()}"],
    )


def cpp(folder: Path) -> None:
    """A first check fills an empty cache. Each later one is of a source that has changed."""
    lines = (ROOT / "examples/mine.cpp").read_text().splitlines(keepends=True)
    body = "".join(line for line in lines if not line.startswith("#include"))
    os.environ["XDG_CACHE_HOME"] = str(folder)
    source, usual, ours = folder / "mine.cpp", [], []
    for edit in range(1 + ROUNDS):
        source.write_text(f"#include <bits/stdc++.h>\n{body}int edit = {edit};\n")
        usual.append(plain(["g++", "-O2", source, "-o", folder / "mine"]))
        ours.append(check("mecho", source, "wrong-answer")[0])
    show("a report on edited C++", median(usual), median(ours[1:]), 2)
    show("  with an empty cache", median(usual), ours[0], 0)


def endless(_: Path) -> None:
    for name, work in [
        ("endless", "an endless Python loop"),
        ("stuck", "  that ends on no input"),
        ("runaway", "  that never repeats itself"),
    ]:
        cost = check("pikaptcha1", ROOT / f"bench/waits/{name}.py", "time-limit")[0]
        show(work, Cost(PYTHON_LIMIT, PYTHON_LIMIT), cost, 4)


def slow(_: Path) -> None:
    cost = check("mecho", ROOT / "bench/waits/slow.py", "time-limit")[0]
    show("a too-slow Python program", Cost(PYTHON_LIMIT, PYTHON_LIMIT), cost, 1 / 1.5)


ROWS: dict[str, Callable[[Path], None]] = {
    row.__name__: row for row in (java, javascript, cpp, endless, slow)
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(ROWS):
        sys.exit(__doc__)
    print(f"{'':30} {'plain way':>12} {'dedale':>12} {'clock':>8} {'processor':>10} {'target':>8}")
    for name in sys.argv[2:] or ROWS:
        with tempfile.TemporaryDirectory() as scratch:
            ROWS[name](Path(scratch))
