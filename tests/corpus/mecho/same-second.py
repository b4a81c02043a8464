# verdict: wrong-answer
# mistake: rests-where-hunters-arrive
# Lets the runner end a second on a cell that the hunters take in that second.
import math
from collections import deque

n, s = map(int, input().split())
grid = [input() for _ in range(n)]
bees = [[math.inf] * n for _ in range(n)]


def neighbours(i, j):
    for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
        if 0 <= a < n and 0 <= b < n and grid[a][b] in "GMD":
            yield a, b


q = deque()
for i in range(n):
    for j in range(n):
        if grid[i][j] == "H":
            bees[i][j] = 0
            q.append((i, j))
        elif grid[i][j] == "M":
            start = (i, j)
while q:
    i, j = q.popleft()
    for a, b in neighbours(i, j):
        if grid[a][b] != "D" and bees[a][b] == math.inf:
            bees[a][b] = bees[i][j] + 1
            q.append((a, b))


def possible(wait):
    dist = {start: 0}
    q = deque([start])
    while q:
        i, j = q.popleft()
        if grid[i][j] == "D":
            return True
        d = dist[i, j] + 1
        for a, b in neighbours(i, j):
            if (a, b) not in dist and wait + math.ceil(d / s) <= bees[a][b]:
                dist[a, b] = d
                q.append((a, b))
    return False


lo, hi = -1, bees[start[0]][start[1]] - 1
while lo < hi:
    mid = (lo + hi + 1) // 2
    if possible(mid):
        lo = mid
    else:
        hi = mid - 1
print(lo)
