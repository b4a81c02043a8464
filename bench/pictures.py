#!/usr/bin/env python3
"""`bench/pictures.py DEDALE` times `show` on the largest maps, and gives the size of each file."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

MAPS = [("mecho", 800, "snake"), ("mecho", 800, "maze"), ("mecho", 800, "random"), ("atomes", 1000, "random")]
KINDS = ["html", "svg", "gif"]


def drawn(dedale: str, puzzle: str, board: bytes, picture: Path) -> str:
    began = time.perf_counter()
    subprocess.run([dedale, "show", puzzle, "-o", picture], input=board, capture_output=True, check=True)
    return f"{time.perf_counter() - began:.1f} s, {picture.stat().st_size / 1000:,.0f} kB"


def main(dedale: str) -> None:
    print("| Map | HTML | SVG | GIF |\n| --- | --- | --- | --- |")
    for puzzle, size, shape in MAPS:
        board = subprocess.check_output([dedale, "gen", puzzle, f"--size={size}", f"--shape={shape}"])
        with tempfile.TemporaryDirectory() as folder:
            cells = [drawn(dedale, puzzle, board, Path(folder, f"map.{kind}")) for kind in KINDS]
        print(f"| `{puzzle}`, `{shape}`, {size} |", " | ".join(cells), "|")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
