#!/usr/bin/env python3
"""Plant capacity bugs in the C++ model programs, and count those that `check` and `grade` catch.

The inputs of the fixed stages do not depend on the program. So each command is run on a right program that
records them, and a bug is caught if it crashes, hangs or gives another answer on one. That spares shrinking
each failure. The input that catches it is held to `validate`. Exits 1 if a bug gets away.
"""

import argparse
import functools
import itertools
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

RECORDER = """
#include <fstream>
#include <iostream>
#include <sstream>
std::stringstream copy;
bool recorded = [] {
    copy << std::cin.rdbuf();
    std::ofstream("FOLDER/" + std::to_string(std::hash<std::string>{}(copy.str()))) << copy.str();
    return std::cin.rdbuf(copy.rdbuf());
}();
"""
COMMANDS = {"check": ["--cases", "0", "--locate", "0"], "grade": ["--unconfined"]}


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


def build(source: str, program: Path) -> Path:
    subprocess.run(["g++", "-O2", "-static", "-xc++", "-", "-o", program], input=source.encode(), check=True)
    return program


@functools.cache
def output(program: Path, case: bytes) -> bytes | None:
    """None after a crash or a time-out."""
    try:
        return subprocess.run([program], input=case, capture_output=True, timeout=10, check=True).stdout
    except subprocess.SubprocessError:
        return None


def recorded(dedale: str, command: str, puzzle: str, model: str, seed: int) -> list[bytes]:
    """Every input that `command` gives a right program."""
    with tempfile.TemporaryDirectory() as inputs, tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "recorder.cpp")
        source.write_text(RECORDER.replace("FOLDER", inputs) + model)
        call = [dedale, command, puzzle, str(source), "--seed", str(seed), "--json", *COMMANDS[command]]
        report = json.loads(subprocess.run(call, capture_output=True, check=True).stdout)
        if report.get("submissions", [report])[0]["verdict"] != "accepted":
            sys.exit(f"{command} refuses the model program of {puzzle}")
        return [path.read_bytes() for path in Path(inputs).iterdir()]


def measure(dedale: str, puzzle: str, seeds: list[int], folder: Path) -> Iterator[tuple[Bug, str, bool]]:
    model = subprocess.check_output([dedale, "starter", puzzle, "cpp", "--solved"], text=True)
    model = "".join(line for line in model.splitlines(True) if line.strip() and "//" not in line[:12])
    right = build(model, folder / puzzle)
    programs = {bug: build(plant(model, bug), folder / f"{puzzle}-{bug.name}") for bug in PUZZLES[puzzle]}
    # Inputs as long as the last that caught a bug are tried first, which only saves time.
    length = dict.fromkeys(programs, 1 << 30)
    for seed, command in itertools.product(seeds, COMMANDS):
        cases = recorded(dedale, command, puzzle, model, seed)
        for bug, program in programs.items():
            distances = [abs(len(case) - length[bug]) for case in cases]
            in_order = (case for _, case in sorted(zip(distances, cases, strict=True)))
            failing = next((case for case in in_order if output(program, case) != output(right, case)), None)
            if failing is None:
                print(f"{command} misses {puzzle} {bug.name} at seed {seed}", flush=True)
            else:
                subprocess.run([dedale, "validate", puzzle], input=failing, capture_output=True, check=True)
                length[bug] = len(failing)
            yield bug, command, failing is not None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dedale")
    parser.add_argument("puzzles", nargs="*", default=list(PUZZLES))
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    arguments = parser.parse_args()
    results: dict[tuple[str, str], list[bool]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for puzzle in arguments.puzzles:
            for bug, command, is_caught in measure(arguments.dedale, puzzle, arguments.seeds, Path(folder)):
                results.setdefault((bug.kind, command), []).append(is_caught)
    for (kind, command), caught in sorted(results.items()):
        bugs = len(caught) // len(arguments.seeds)
        print(f"{kind:22} {bugs:3} bugs  {command} {sum(caught)} of {len(caught)}")
    return int(not all(map(all, results.values())))


if __name__ == "__main__":
    sys.exit(main())
