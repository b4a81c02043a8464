"""Accepts any route that obeys the rules and is as short as the reference's."""

import sys
from pathlib import Path
from typing import NoReturn

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def reject(reason: str) -> NoReturn:
    print(reason)
    sys.exit(1)


given, shortest, route = (Path(name).read_text(errors="replace").strip() for name in sys.argv[1:4])
rows = given.splitlines()[1:]
maze = {(row, column): cell for row, cells in enumerate(rows) for column, cell in enumerate(cells)}

if not set(route) <= set(STEPS):
    reject("the output is not one line of U, D, L and R")
if len(route) > len(shortest):
    reject(f"the route has {len(route)} steps, but {len(shortest)} are enough")

row, column = next(place for place, cell in maze.items() if cell == "S")
trodden = set()
for number, letter in enumerate(route, 1):
    row, column = row + STEPS[letter][0], column + STEPS[letter][1]
    cell = maze.get((row, column), "#")
    if cell == "#":
        reject(f"step {number} goes into a wall or off the map")
    if cell in "ABC" and cell.lower() not in trodden:
        reject(f"step {number} goes through door {cell} without its key")
    trodden.add(cell)
if maze[row, column] != "E":
    reject("the route does not end on the exit")
if len(route) < len(shortest):
    # Neither status 0 nor status 1: the puzzle is at fault, not the learner.
    print("this route is shorter than the reference's", file=sys.stderr)
    sys.exit(2)
