#!/usr/bin/env python3
"""Measures `dedale check --against` on real faults, from their tasks' samples alone.

    bench/real_faults.py target/release/dedale TASKS [--only faults|pairs|inputs] [-- OPTION...]

TASKS holds a folder for each task, and nothing is fetched:

    samples/*.in    what dedale is given
    faulty.*        a wrong program
    repaired.*      its repair, which is the reference
    line.txt        the number of the faulty line
    other.*         another right program, if there is one
    validator.py    defines validate(text), which raises on an illegal input. dedale never sees it

Each OPTION goes to `dedale check`. One line of JSON is printed for each task, then the totals.
"""

import argparse
import json
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

GENERATED_INPUTS = 20


@dataclass
class Result:
    """What is not measured stays None."""

    task: str
    verdict: str | None = None
    legal_counterexample: bool | None = None
    line_found: bool | None = None
    line_first: bool | None = None
    pair_verdict: str | None = None
    # On a legal input, one of the two is wrong after all, or the task has several answers.
    pair_differs_legally: bool | None = None
    legal_inputs: float | None = None


class Task:
    def __init__(self, dedale: Path, folder: Path, options: list[str]) -> None:
        self.dedale, self.folder, self.options = dedale, folder, options
        self.result = Result(folder.name)
        self.validate: Callable[[str], None] = runpy.run_path(str(folder / "validator.py"))["validate"]
        self.reference = next(folder.glob("repaired.*"))

    def run(self, *arguments: str | Path) -> str:
        return subprocess.run([self.dedale, *arguments], capture_output=True, text=True, check=False).stdout

    def is_legal(self, text: str) -> bool:
        try:
            self.validate(text)
        except (AssertionError, IndexError, ValueError):
            return False
        return True

    def check(self, program: Path, *options: str) -> Any:
        against = ["--against", str(self.reference), "--sample", str(self.folder / "samples")]
        report = self.run("check", program, *against, "--json", *self.options, *options)
        return json.loads(report or '{"verdict": "refused"}')

    def faults(self) -> None:
        report = self.check(next(self.folder.glob("faulty.*")))
        failure = report.get("failure")
        self.result.verdict = report["verdict"]
        self.result.legal_counterexample = bool(failure) and self.is_legal(failure["input"])
        if self.result.legal_counterexample:
            line = int((self.folder / "line.txt").read_text())
            lines = [place["line"] for place in failure["places"]]
            self.result.line_found, self.result.line_first = line in lines, lines[:1] == [line]

    def pairs(self) -> None:
        for other in self.folder.glob("other.*"):
            report = self.check(other, "--locate", "0")
            self.result.pair_verdict = report["verdict"]
            if failure := report.get("failure"):
                self.result.pair_differs_legally = self.is_legal(failure["input"])

    def inputs(self) -> None:
        """The share of legal inputs among those that the printed guess gives. One that is missing is illegal."""
        with tempfile.TemporaryDirectory() as scratch:
            puzzle = Path(scratch) / "puzzle"
            self.run("new", puzzle, "--reference", self.reference, "--sample", self.folder / "samples")
            self.run("gen", puzzle, f"--count={GENERATED_INPUTS}", "-o", Path(scratch) / "inputs")
            texts = [path.read_text() for path in Path(scratch).glob("inputs/*.in")]
        self.result.legal_inputs = sum(map(self.is_legal, texts)) / GENERATED_INPUTS


def print_share(title: str, outcomes: list[bool | None]) -> None:
    measured = [outcome for outcome in outcomes if outcome is not None]
    if measured:
        print(f"{title}: {sum(measured)} of {len(measured)} ({sum(measured) / len(measured):.0%})")


def main() -> None:
    measures = {"faults": Task.faults, "pairs": Task.pairs, "inputs": Task.inputs}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dedale", type=Path)
    parser.add_argument("tasks", type=Path)
    parser.add_argument("--only", choices=measures, action="append")
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    arguments, options = parser.parse_args(sys.argv[1:split]), sys.argv[split + 1 :]

    results = []
    for folder in sorted(arguments.tasks.iterdir()):
        task = Task(arguments.dedale.resolve(), folder, options)
        for name in arguments.only or measures:
            measures[name](task)
        print(json.dumps(asdict(task.result)), flush=True)
        results.append(task.result)

    print_share("a legal counterexample", [result.legal_counterexample for result in results])
    print_share("the faulty line among the places", [result.line_found for result in results])
    print_share("the faulty line first", [result.line_first for result in results])
    verdicts = [result.pair_verdict for result in results]
    print_share("two right programs accepted", [verdict == "accepted" for verdict in verdicts if verdict])
    print_share("  refused on a legal input", [result.pair_differs_legally for result in results])
    shares = [result.legal_inputs for result in results]
    print_share("over half of the inputs legal", [share > 0.5 for share in shares if share is not None])


if __name__ == "__main__":
    main()
