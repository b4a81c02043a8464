"""There is a wall on the hand's side at the start. It may lie on another face of the cube."""

import sys

ARROWS = "^>v<"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
# For each face and each of its edges: the face beyond, and its quarter turns when laid flat beside it.
NEXT_FACE = [[5, 3, 2, 1], [0, 2, 4, 5], [0, 3, 4, 1], [0, 5, 4, 2], [2, 3, 5, 1], [4, 3, 0, 1]]
QUARTERS = [[0, 1, 0, 3], [1, 0, 3, 2], [0, 0, 0, 0], [3, 2, 1, 0], [0, 3, 0, 1], [0, 2, 0, 2]]

*grid, hand = sys.stdin.read().splitlines()[1:]
width = len(grid[0])
cells = "".join(grid)
arrow = next(arrow for arrow in ARROWS if arrow in cells)
row, column = divmod(cells.index(arrow), width)
side = (ARROWS.index(arrow) + (1 if hand == "R" else -1)) % 4

face, row = divmod(row, width)
row, column = row + STEPS[side][0], column + STEPS[side][1]
if not (0 <= row < width and 0 <= column < width):
    row, column = row % width, column % width
    for _ in range(QUARTERS[face][side]):
        row, column = column, width - 1 - row
    face = NEXT_FACE[face][side]
if grid[face * width + row][column] != "#":
    print("no wall on the hand's side at the start / pas de mur du côté de la main au départ")
    sys.exit(1)
