"""Open cells join M to D, and M to some H."""

import sys

rows = sys.stdin.read().splitlines()[1:]
width = len(rows) + 1
grid = list("T" * width + "T".join(rows) + "T" * (width + 1))

met = set()
pending = [grid.index("M")]
while pending:
    cell = pending.pop()
    for neighbour in (cell - width, cell + 1, cell + width, cell - 1):
        met.add(grid[neighbour])
        if grid[neighbour] == "G":
            grid[neighbour] = "T"
            pending.append(neighbour)

for symbol in "DH":
    if symbol not in met:
        print(f"no open cells join M to {symbol} / aucun chemin libre ne relie M à {symbol}")
        sys.exit(1)
