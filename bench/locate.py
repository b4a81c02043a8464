#!/usr/bin/env python3
"""Measure how often `dedale check` shows the faulty line of the programs in `beginners/`, and how soon.

A time is that of the whole check: building, finding a failure, shrinking it and examining the source.
With --repairs, each repair that `--fix` gives is checked with another seed instead. Exits 1 under a target.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BEGINNERS = Path(__file__).resolve().parent / "beginners"
SECONDS = {".py": 3, ".cpp": 6}
OTHER_SEED = "2"


@dataclass
class Result:
    source: Path
    kind: str
    faulty: list[int]
    shown: list[int]
    seconds: float
    repair_passes: bool | None

    def is_found(self) -> bool:
        return any(line in self.faulty for line in self.shown)


def check(dedale: str, source: Path, *options: str) -> Any:
    command = [dedale, "check", source.name.split(".")[0], str(source), "--json", *options]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)


def measure(arguments: argparse.Namespace, label: dict[str, Any]) -> Result:
    source = BEGINNERS / arguments.half / label["file"]
    options = ["--locate", arguments.locate, *(["--fix"] if arguments.repairs else [])]
    began = time.perf_counter()
    failure = check(arguments.dedale, source, *options)["failure"] or {"places": [], "repair": None}
    seconds = time.perf_counter() - began

    passes = None
    if failure["repair"]:
        with tempfile.TemporaryDirectory() as folder:
            mended = Path(folder) / source.name
            mended.write_text(failure["repair"]["source"], encoding="utf-8")
            report = check(arguments.dedale, mended, "--seed", OTHER_SEED, "--budget", "1", "--locate", "0")
            passes = report["verdict"] == "accepted"
    shown = [place["line"] for place in failure["places"]]
    evidence = ", ".join(f"{place['line']} ({place['evidence']})" for place in failure["places"]) or "none"
    repair = "" if passes is None else f"; the repair {'passes' if passes else 'FAILS'}"
    print(
        f"{source.name:20} {label['kind']:6} {seconds:5.1f} s  {label['lines']}: {evidence}{repair}",
        flush=True,
    )
    return Result(source, label["kind"], label["lines"], shown, seconds, passes)


def share(title: str, successes: list[bool], target: float) -> bool:
    rate = sum(successes) / max(len(successes), 1)
    print(f"| {title} | {sum(successes)} of {len(successes)}, {rate:.0%} | {target:.0%} |")
    return rate >= target


def median_time(results: list[Result], extension: str) -> bool:
    times = [result.seconds for result in results if result.source.suffix == extension and result.is_found()]
    median = statistics.median(times or [float("inf")])
    print(f"| Median time to the line, `{extension}` | {median:.1f} s | {SECONDS[extension]} s |")
    return median <= SECONDS[extension]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dedale")
    parser.add_argument("half", choices=["tuning", "held-out"])
    parser.add_argument("--locate", default="10", metavar="SECONDS", help="give more on a busy machine")
    parser.add_argument("--repairs", action="store_true", help="check the repairs, and measure no time")
    arguments = parser.parse_args()

    labels = tomllib.loads((BEGINNERS / arguments.half / "labels.toml").read_text(encoding="utf-8"))
    results = [measure(arguments, label) for label in labels["program"]]
    print("\n| Measure | Result | Target |\n| --- | --- | --- |")
    met = [
        share(
            "Line shown: slips and memory faults", [r.is_found() for r in results if r.kind != "other"], 0.85
        ),
        share("Line shown: all", [r.is_found() for r in results], 0.70),
        share(
            "First place right, when one is shown", [r.shown[0] in r.faulty for r in results if r.shown], 0.80
        ),
    ]
    if arguments.repairs:
        verdicts = [r.repair_passes for r in results if r.repair_passes is not None]
        met.append(share("Repairs that pass with another seed", verdicts, 1.0))
    else:
        met.extend(median_time(results, extension) for extension in SECONDS)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
