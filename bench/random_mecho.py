"""The generator that one would write for a stress test: random_mecho.py SEED prints a legal map up to 9x9."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
side = rng.randint(2, 9)
grid = [[rng.choice("GGGT") for _ in range(side)] for _ in range(side)]
# An open first row and first column join the three markers.
for rank in range(side):
    grid[0][rank] = grid[rank][0] = "G"
grid[0][0], grid[0][rng.randrange(1, side)], grid[rng.randrange(1, side)][0] = "MDH"
print(side, rng.randint(1, 3))
print("\n".join("".join(row) for row in grid))
