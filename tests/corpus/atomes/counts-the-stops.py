# verdict: wrong-answer
# mistake: unmodelled
# Prints the number of resting cells on the route, the start included: one too many.
from collections import deque

mode = int(input())
h, w = map(int, input().split())
maze = [input() + "#" for _ in range(h)] + ["#" * (w + 1)]

prev = {(0, 0): None}
q = deque(prev)
while q:
    cur = q.popleft()
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        y, x = cur
        while maze[y + dy][x + dx] != "#":
            y, x = y + dy, x + dx
        if (y, x) not in prev:
            prev[y, x] = cur
            q.append((y, x))

route = [(h - 1, w - 1)]
while prev[route[-1]] is not None:
    route.append(prev[route[-1]])
route.reverse()

print(len(route))
if mode:
    for k in range(1, len(route)):
        (y0, x0), (y1, x1) = route[k - 1], route[k]
        if y0 == y1:
            print("D" if x1 > x0 else "G", end="")
        else:
            print("B" if y1 > y0 else "H", end="")
    print()
