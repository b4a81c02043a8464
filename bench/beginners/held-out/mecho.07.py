from collections import deque


def bfs(sources, allowed):
    dist = [[None] * size for _ in range(size)]
    todo = deque(sources)
    for y, x in sources:
        dist[y][x] = 0
    while todo:
        y, x = todo.popleft()
        for ny, nx in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if ny < 0 or nx < 0 or ny >= size or nx >= size:
                continue
            if dist[ny][nx] is None and allowed(ny, nx, dist[y][x] + 1):
                dist[ny][nx] = dist[y][x] + 1
                todo.append((ny, nx))
    return dist


size, speed = map(int, input().split())
field = [input() for _ in range(size)]
hives = []
for y in range(size):
    for x in range(size):
        if field[y][x] == "H":
            hives = [(y, x)]
        if field[y][x] == "M":
            my, mx = y, x
        if field[y][x] == "D":
            hy, hx = y, x

danger = bfs(hives, lambda y, x, d: field[y][x] != "T")


def safe(y, x, d):
    if field[y][x] in "TH":
        return False
    return field[y][x] == "D" or danger[y][x] is None or eat + d // speed < danger[y][x]


eat = 0
while danger[my][mx] is not None and eat < danger[my][mx] and bfs([(my, mx)], safe)[hy][hx] is not None:
    eat += 1
print(eat - 1)
