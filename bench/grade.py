#!/usr/bin/env python3
"""Times `dedale grade` on classes of distinct C++ submissions of Mecho, and measures its memory.

    bench/grade.py target/release/dedale [COUNT...]

The default counts are 25 and 100; 25 alone takes under two minutes.
Linux only: memory is read from /proc.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "tests/corpus/mecho"
MODEL = ROOT / "src/engine/builtin/mecho/lessons/solved.cpp"

# For 25 students: how many hand in each program, what is added to it, and the verdict that it must get.
MIX = [
    (5, MODEL, "", "accepted"),
    (5, CORPUS / "two-searches.cpp", "", "accepted"),
    (3, CORPUS / "only-trees-stop-bees.cpp", "", "wrong-answer"),
    (3, CORPUS / "no-check-at-start.cpp", "", "wrong-answer"),
    (2, CORPUS / "zero-means-never.cpp", "", "wrong-answer"),
    (2, CORPUS / "stale-visited.cpp", "", "wrong-answer"),
    (3, CORPUS / "every-wait.cpp", "", "time-limit"),
    (1, CORPUS / "stuck-midpoint.cpp", "", "time-limit"),
    (1, MODEL, "int unfinished(\n", "compile-error"),
]


def write_class(folder: Path, count: int) -> dict[str, str]:
    """Lays out a Moodle download, and returns the verdict due to each submission."""
    programs = [
        (path.read_text() + tail, verdict) for share, path, tail, verdict in MIX for _ in range(share)
    ]
    verdicts = {}
    for number in range(count):
        # A stride prime to 25 mixes the programs, so that a small class is varied too.
        source, verdict = programs[7 * number % len(programs)]
        submission = folder / f"Student {number}_{1000 + number}_assignsubmission_file_"
        submission.mkdir(parents=True)
        (submission / "main.cpp").write_text(f"int student_number = {number};\n{source}")
        verdicts[submission.name] = verdict
    return verdicts


def peak_kibibytes(process: int) -> int:
    """The most that the process itself has held so far, without its compilers and programs."""
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM:")), 0)


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(dedale: Path, count: int) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        verdicts = write_class(folder / "class", count)
        reports = [f"--output=marks.{kind}" for kind in ("html", "csv", "json")]
        began, used, peak = time.monotonic(), processor_seconds(), 0
        with subprocess.Popen(
            [str(dedale), "grade", "mecho", "class", *reports], cwd=folder, stdout=subprocess.DEVNULL
        ) as grading:
            while grading.poll() is None:
                peak = max(peak, peak_kibibytes(grading.pid))
                time.sleep(0.01)
        elapsed, used = time.monotonic() - began, processor_seconds() - used
        if grading.returncode != 0:
            sys.exit(f"dedale stopped with status {grading.returncode}")
        rows = json.loads((folder / "marks.json").read_text())["submissions"]
        if {row["name"]: row["verdict"] for row in rows} != verdicts:
            sys.exit("some verdicts are not the expected ones")
        page = (folder / "marks.html").stat().st_size
    return f"| {count} | {elapsed:.0f} s | {used:.0f} s | {peak / 1024:.0f} MiB | {page / 2**20:.1f} MiB |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("dedale", type=Path)
    parser.add_argument("counts", type=int, nargs="*", default=[25, 100])
    arguments = parser.parse_args()
    rows = [measure(arguments.dedale.resolve(), count) for count in arguments.counts]
    print("| Submissions | Time | Processor time | Peak memory of dedale | Class's page |")
    print("| --- | --- | --- | --- | --- |", *rows, sep="\n")


if __name__ == "__main__":
    main()
