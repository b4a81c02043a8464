import random
import sys

seed, w, h = map(int, sys.argv[1:4])
random.seed(seed)
w, h = max(w, 3), max(h, 3)
g = [
    [
        "#" if y in (0, h - 1) or x in (0, w - 1) else random.choices(".#GT", [12, 3, 3, 0.5])[0]
        for x in range(w)
    ]
    for y in range(h)
]
g[random.randint(1, h - 2)][random.randint(1, w - 2)] = "P"
print(w, h)
print("\n".join(map("".join, g)))
