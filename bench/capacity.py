#!/usr/bin/env python3
"""Plant capacity bugs in the C++ model programs, and count those that `check` and `grade` catch.

`check` is given no random input, so only its fixed stages are measured. Each counterexample is held to
`validate`, then run outside dedale, which proves the program truly wrong. Exits 1 if a bug gets away.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# A queue in an array of N places. A ring overwrites its oldest item; a line ignores what comes too late.
QUEUES = """
template <class T, int N> struct Ring {
    std::vector<T> items = std::vector<T>(N);
    int head = 0, tail = 0;
    void push(T item) { items[tail] = item; tail = (tail + 1) % N; }
    void pop() { head = (head + 1) % N; }
    T front() { return items[head]; }
    bool empty() { return head == tail; }
};
template <class T, int N> struct Line : Ring<T, N + 1> {
    void push(T item) { if (this->tail < N) Ring<T, N + 1>::push(item); }
};
"""


class Bug(NamedTuple):
    kind: str
    name: str
    right: str
    wrong: str


QUEUE, INTEGER, CAP, BOUND = "short queue or array", "narrow integer", "cap", "off by one at a bound"


def queue(name: str, item: str, around: str, shape: str, places: int) -> Bug:
    """`around` is the model's text, with {} for the type of the queue."""
    wrong = around.format(f"{shape}<{item}, {places}>")
    return Bug(QUEUE, f"{name}-{shape.lower()}-{places}", around.format(f"std::queue<{item}>"), wrong)


def bound(name: str, most: int, reading: str, step: int = 1) -> Bug:
    return Bug(BOUND, f"{name}-{most}", reading, f"{reading} if ({name} == {most}) {name} -= {step};")


def mecho() -> Iterator[Bug]:
    hunters, runner = "NEVER));\n    {} queue;", "column] = 0;\n    {} queue;"
    yield from (queue("hunters", "Cell", hunters, "Ring", places) for places in (4096, 65536))
    yield queue("hunters", "Cell", hunters, "Line", 600_000)
    yield from (queue("runner", "Cell", runner, "Ring", places) for places in (1024, 4096))
    yield queue("runner", "Cell", runner, "Line", 500_000)
    reading, taken = "std::cin >> size >> speed;", "steps[row][column] = taken;"
    yield Bug(INTEGER, "speed-byte", reading, f"{reading} speed = (speed - 1) % 256 + 1;")
    yield Bug(INTEGER, "steps-16-bits", taken, "steps[row][column] = (unsigned short) taken;")
    arrival = "arrival[cell.row][cell.column] + 1;"
    yield Bug(INTEGER, "arrival-16-bits", arrival, f"(unsigned short) ({arrival[:-1]});")
    den = "!= 'H') continue;"
    yield from (
        Bug(CAP, f"dens-{n}", den, f"!= 'H' || queue.size() == {n}) continue;") for n in (1000, 100_000)
    )
    search = "fails = arrival[start.row][start.column];"
    yield from (
        Bug(CAP, f"wait-{n}", search, f"{search} if (fails > {n}) fails = {n};") for n in (1600, 320_000)
    )
    yield from (bound("speed", most, reading) for most in (512, 1000))
    yield Bug(BOUND, "row-799", "row < size && column >= 0", "row < size && row < 799 && column >= 0")
    yield Bug(BOUND, "column-799", "column < size && grid", "column < size && column < 799 && grid")


def atomes() -> Iterator[Bug]:
    yield from (queue("cells", "int", "{} queue;", "Ring", places) for places in (256, 2048))
    yield queue("cells", "int", "{} queue;", "Line", 100_000)
    length = "std::cout << path.size()"
    yield Bug(INTEGER, "moves-16-bits", length, "std::cout << (unsigned short) path.size()")
    yield Bug(INTEGER, "cell-19-bits", "queue.push(end);", "queue.push(end % (1 << 19));")
    turn = "std::reverse(path.begin(), path.end());"
    yield Bug(CAP, "letters-100000", "<< path << ", "<< path.substr(0, 100000) << ")
    yield Bug(CAP, "moves-500000", turn, f"{turn} path.resize(std::min<size_t>(path.size(), 500000));")
    slide = "? cell : ends[cell + offset];"
    far = "std::abs((ends[cell + offset] - cell) / offset) > 998"
    yield Bug(BOUND, "slide-998", slide, f"|| {far} {slide}")
    yield bound("rows", 1000, "std::cin >> wants_path >> rows >> columns;")


def pikaptcha1() -> Iterator[Bug]:
    yield Bug(INTEGER, "row-in-64-bits", "grid[row][column] !=", "grid[row][column % 64] !=")
    yield Bug(QUEUE, "cells-9999", "column < width &&", "column < width && row * width + column < 9999 &&")
    yield from (bound(name, 100, "std::cin >> width >> height;") for name in ("width", "height"))
    yield bound("width", 37, "std::cin >> width >> height;")


def walker(steps: int, last_row: int) -> Iterator[Bug]:
    loop = "while (step(walker, turns)) {"
    yield Bug(CAP, f"steps-{steps}", loop, f"for (int n = 0; n < {steps} && step(walker, turns); n++) {{")
    move = "walker = next;"
    yield Bug(BOUND, f"row-{last_row}", move, f"if (next.row == {last_row}) continue; {move}")


def pikaptcha2() -> Iterator[Bug]:
    yield from walker(10_000, 99)
    yield Bug(BOUND, "column-99", "column < width && grid", "column < width && column < 99 && grid")


def pikaptcha3() -> Iterator[Bug]:
    yield from walker(40_000, 199)
    yield Bug(INTEGER, "half-in-6-bits", "column += width / 2;", "column += width / 2 % 64;")


def pikaptcha4() -> Iterator[Bug]:
    yield from walker(32_768, 599)
    yield Bug(INTEGER, "row-in-9-bits", "{face * size + row,", "{(face * size + row) % 512,")


def ghost_legs() -> Iterator[Bug]:
    yield Bug(QUEUE, "legs-33", "column + 1 < width &&", "column + 1 < width && column < 96 &&")
    yield Bug(BOUND, "line-98", "row < height - 1;", "row < height - 1 && row < 98;")
    yield Bug(CAP, "legs-32", "top < width;", "top < width && top < 96;")


PUZZLES = {
    make.__name__.replace("_", "-"): list(make())
    for make in (mecho, atomes, pikaptcha1, pikaptcha2, pikaptcha3, pikaptcha4, ghost_legs)
}


def plant(model: str, bug: Bug) -> str:
    if model.count(bug.right) != 1:
        sys.exit(f"{bug.name}: the model program has {model.count(bug.right)} places for it")
    return "#include <cstdlib>\n#include <vector>\n" + QUEUES + model.replace(bug.right, bug.wrong)


def check(dedale: str, puzzle: str, program: Path, seed: int) -> bool:
    options = ["--seed", str(seed), "--cases", "0", "--locate", "0", "--json"]
    ran = subprocess.run([dedale, "check", puzzle, program, *options], stdout=subprocess.PIPE, check=False)
    failure = json.loads(ran.stdout)["failure"]
    if failure is None:
        return False
    subprocess.run(
        [dedale, "validate", puzzle], input=failure["input"], text=True, capture_output=True, check=True
    )
    try:
        alone = subprocess.run(
            [program], input=failure["input"], text=True, capture_output=True, timeout=5, check=False
        )
    except subprocess.TimeoutExpired:
        return True
    return bool(alone.returncode != 0 or alone.stdout != failure["expected"])


def grade(dedale: str, puzzle: str, sources: Path, seed: int) -> set[str]:
    """The names of the bugs that lose points."""
    command = [dedale, "grade", puzzle, str(sources), "--seed", str(seed), "--json"]
    marks = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["submissions"]
    return {Path(mark["file"]).stem for mark in marks if mark["score"] < 100 and mark["failure"]["input"]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dedale")
    parser.add_argument("puzzles", nargs="*", default=list(PUZZLES))
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--commands", nargs="+", default=["check", "grade"], choices=["check", "grade"])
    arguments = parser.parse_args()
    dedale = arguments.dedale
    results: dict[tuple[str, str], list[bool]] = {}
    for puzzle in arguments.puzzles:
        model = subprocess.check_output(
            [dedale, "starter", puzzle, "cpp", "--solved", "--lang", "en"], text=True
        )
        model = "".join(line for line in model.splitlines(True) if line.strip() and "//" not in line[:12])
        with tempfile.TemporaryDirectory() as sources, tempfile.TemporaryDirectory() as programs:
            for bug in PUZZLES[puzzle]:
                source = Path(sources, f"{bug.name}.cpp")
                source.write_text(plant(model, bug))
                subprocess.run(["g++", "-O2", source, "-o", Path(programs, bug.name)], check=True)
            for seed in arguments.seeds:
                lose_points = (
                    grade(dedale, puzzle, Path(sources), seed) if "grade" in arguments.commands else set()
                )
                for bug in PUZZLES[puzzle]:
                    for command in arguments.commands:
                        if command == "check":
                            is_caught = check(dedale, puzzle, Path(programs, bug.name), seed)
                        else:
                            is_caught = bug.name in lose_points
                        results.setdefault((bug.kind, command), []).append(is_caught)
                        if not is_caught:
                            print(f"{command} misses {puzzle} {bug.name} at seed {seed}", flush=True)
    for (kind, command), caught in sorted(results.items()):
        print(
            f"{kind:22} {len(caught) // len(arguments.seeds):3} bugs  {command} {sum(caught)} of {len(caught)}"
        )
    return int(not all(map(all, results.values())))


if __name__ == "__main__":
    sys.exit(main())
