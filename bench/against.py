#!/usr/bin/env python3
"""Compares small cases under `dedale check --against` with a shell loop over the same two programs.

    bench/against.py target/release/dedale

The loop is timed twice: with a Python generator, as people write it, and on an input that is already there.
dedale runs on one core, and its whole call is timed: guessing, compiling and starting included.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent.parent / "tests/against"
LOOP_CASES = 100
DEDALE_CASES = 10_000
LOOP = """
for seed in $(seq {cases}); do
    {generate}
    {mine} < in > got
    {python} {programs}/brute.py < in > expected
    cmp got expected || exit 1
done
"""


def timed(command: list[str], folder: str) -> tuple[str, float, float]:
    """What it printed, the seconds that it took, and its processor seconds."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    printed = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    processor = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return printed, time.monotonic() - began, processor


def compare(dedale: Path, source: str, mine: str, folder: str) -> None:
    check = [str(dedale), "check", str(PROGRAMS / source), "--against", str(PROGRAMS / "brute.py")]
    options = ["--sample", str(PROGRAMS), "--size=10", f"--cases={DEDALE_CASES}", "--jobs=1", "--json"]
    printed, seconds, processor = timed(check + options, folder)
    cases = json.loads(printed)["cases"]
    print(f"{source}: dedale runs {cases / seconds:.0f} cases a second")

    generator = f'{sys.executable} {PROGRAMS}/generator.py "$seed" > in'
    for title, generate in [("with its generator", generator), ("on a ready input", "")]:
        loop = LOOP.format(
            cases=LOOP_CASES, generate=generate, mine=mine, python=sys.executable, programs=PROGRAMS
        )
        _, loop_seconds, loop_processor = timed(["bash", "-c", loop], folder)
        share = cases / LOOP_CASES
        print(
            f"  the loop {title}: {LOOP_CASES / loop_seconds:.0f} a second;"
            f" dedale is {share * loop_seconds / seconds:.1f} times as fast,"
            f" and {share * loop_processor / processor:.1f} times in processor time"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dedale", type=Path)
    dedale = parser.parse_args().dedale.resolve()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["g++", "-O2", "-o", "mine", PROGRAMS / "right.cpp"], cwd=folder, check=True)
        compare(dedale, "right.cpp", "./mine", folder)
        compare(dedale, "right.py", f"{sys.executable} {PROGRAMS}/right.py", folder)


if __name__ == "__main__":
    main()
