"""Prints a list of 8 to 12 small numbers, for the seed in its first argument."""

import random
import sys

random.seed(sys.argv[1])
n = random.randint(8, 12)
print(n)
print(*(random.randint(-20, 20) for _ in range(n)))
