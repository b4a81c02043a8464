"""Both corners are ice, and exactly one route is the shortest."""

import sys
from collections import deque
from typing import NoReturn


def refuse(english: str, french: str) -> NoReturn:
    print(english, "/", french)
    sys.exit(1)


def run_of_ice(line: str, place: int) -> tuple[int, int]:
    """Where the two slides along `line` end."""
    return line.rfind("#", 0, place) + 1, line.index("#", place) - 1


grid = sys.stdin.read().splitlines()[2:]
if "#" in (grid[0][0], grid[-1][-1]):
    refuse("the start or the exit is a wall", "le départ ou la sortie est un mur")
rows = [row + "#" for row in grid]
columns = ["".join(column) + "#" for column in zip(*grid)]  # noqa: B905, as PyPy 3.9 has no `strict`

start, goal = (0, 0), (len(rows) - 1, len(columns) - 1)
moves, routes = {start: 0}, {start: 1}
queue = deque([start])
while queue:
    row, column = cell = queue.popleft()
    ends = [(row, end) for end in run_of_ice(rows[row], column)]
    ends += [(end, column) for end in run_of_ice(columns[column], row)]
    for end in ends:
        if end not in moves:
            moves[end], routes[end] = moves[cell] + 1, 0
            queue.append(end)
        if moves[end] == moves[cell] + 1:
            routes[end] = min(2, routes[end] + routes[cell])

if goal not in routes:
    refuse("no route leads to the exit", "aucun trajet ne mène à la sortie")
if routes[goal] > 1:
    refuse("there are several shortest routes", "il existe plusieurs plus courts trajets")
