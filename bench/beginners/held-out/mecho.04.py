from collections import deque

n, s = map(int, input().split())
forest = [input() for _ in range(n)]
INF = 10 ** 9


def around(r, c):
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < n and 0 <= b < n and forest[a][b] != "T":
            yield a, b


bees = [[INF] * n for _ in range(n)]
q = deque()
for r in range(n):
    for c in range(n):
        if forest[r][c] == "H":
            bees[r][c] = 0
            q.append((r, c))
        elif forest[r][c] == "M":
            bear = (r, c)
while q:
    r, c = q.popleft()
    for a, b in around(r, c):
        if forest[a][b] != "D" and bees[a][b] == INF:
            bees[a][b] = bees[r][c] + 1
            q.append((a, b))


def escapes(wait):
    if wait >= bees[bear[0]][bear[1]]:
        return False
    steps = {bear: 0}
    q = deque([bear])
    while q:
        r, c = q.popleft()
        if forest[r][c] == "D":
            return True
        for a, b in around(r, c):
            if (a, b) not in steps and wait + (steps[r, c] + 1) // s <= bees[a][b]:
                steps[a, b] = steps[r, c] + 1
                q.append((a, b))
    return False


low, high = -1, n * n
while high - low > 1:
    mid = (low + high) // 2
    if escapes(mid):
        low = mid
    else:
        high = mid
print(low)
