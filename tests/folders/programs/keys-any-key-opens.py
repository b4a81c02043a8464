# Remembers only that it has a key, and tries the directions in its own order.
from collections import deque

h, w = map(int, input().split())
g = [input() for _ in range(h)]
y, x = divmod("".join(g).index("S"), w)
came = {(y, x, 0): None}
todo = deque(came)
while True:
    state = y, x, keys = todo.popleft()
    if g[y][x] == "E":
        break
    for name, ny, nx in ("R", y, x + 1), ("L", y, x - 1), ("D", y + 1, x), ("U", y - 1, x):
        if not (0 <= ny < h and 0 <= nx < w) or g[ny][nx] == "#":
            continue
        c = g[ny][nx]
        if c in "ABC" and not keys:
            continue
        after = (ny, nx, keys or c in "abc")
        if after not in came:
            came[after] = (state, name)
            todo.append(after)
steps = []
while came[state]:
    state, name = came[state]
    steps.append(name)
print("".join(reversed(steps)))
