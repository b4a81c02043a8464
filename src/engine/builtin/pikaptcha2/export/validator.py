"""There is a wall on the hand's side at the start. Outside the grid is wall."""

import sys

ARROWS = "^>v<"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

*grid, hand = sys.stdin.read().splitlines()[1:]
height, width = len(grid), len(grid[0])
cells = "".join(grid)
arrow = next(arrow for arrow in ARROWS if arrow in cells)
row, column = divmod(cells.index(arrow), width)
side = (ARROWS.index(arrow) + (1 if hand == "R" else -1)) % 4

row, column = row + STEPS[side][0], column + STEPS[side][1]
if 0 <= row < height and 0 <= column < width and grid[row][column] != "#":
    print("no wall on the hand's side at the start / pas de mur du côté de la main au départ")
    sys.exit(1)
