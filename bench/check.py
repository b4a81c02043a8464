#!/usr/bin/env python3
"""Count the cases a second of `dedale check` beside a shell loop: check.py DEDALE.

The loop starts three cold processes a case: a Python generator, a C++ reference, and the program.
Both sides try Mecho's model programs on maps up to 9x9. dedale is timed whole, compiling included.
Each side is measured three times, in turn, and its best is kept. Exits 1 under the target.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGET = 25
ROUNDS = 3
LOOP_CASES = 100

LOOP = """
python=$1 generator=$2 cases=$3; shift 3
for seed in $(seq "$cases"); do
    "$python" "$generator" "$seed" > case.in
    ./reference < case.in > case.ans
    "$@" < case.in > case.out
    [ "$(<case.ans)" = "$(<case.out)" ] || exit 1
done
"""


def loop_rate(folder: str, program: list[str]) -> float:
    arguments = [sys.executable, str(HERE / "random_mecho.py"), str(LOOP_CASES), *program]
    began = time.perf_counter()
    subprocess.run(["bash", "-c", LOOP, "loop", *arguments], cwd=folder, check=True)
    return LOOP_CASES / (time.perf_counter() - began)


def dedale_rate(dedale: str, source: Path) -> float:
    began = time.perf_counter()
    command = [dedale, "check", "mecho", str(source), "--size", "9", "--json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return int(report["cases"]) / (time.perf_counter() - began)


def main(dedale: str) -> int:
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        cpp, python = Path(folder, "program.cpp"), Path(folder, "program.py")
        for source, language in ((cpp, "cpp"), (python, "python")):
            source.write_bytes(subprocess.check_output([dedale, "starter", "mecho", language, "--solved"]))
        for source, name in ((HERE / "baselines/mecho.cpp", "reference"), (cpp, "program")):
            subprocess.run(["g++", "-O2", source, "-o", Path(folder, name)], check=True)
        for source, program in ((cpp, ["./program"]), (python, [sys.executable, str(python)])):
            rounds = [(dedale_rate(dedale, source), loop_rate(folder, program)) for _ in range(ROUNDS)]
            ours, loop = map(max, zip(*rounds, strict=True))
            ratios.append(ours / loop)
            print(
                f"{source.name:12} dedale {ours:6.0f}/s  loop {loop:5.1f}/s  {ours / loop:5.1f}x of {TARGET}x"
            )
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
