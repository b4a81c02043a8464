w, h = map(int, input().split())
grid = [list(input()) for _ in range(h)]
side = input()

DX = [0, 1, 0, -1]
DY = [-1, 0, 1, 0]
for y in range(h):
    for x in range(w):
        if grid[y][x] in "^>v<":
            sx, sy = x, y
            d = "^>v<".index(grid[y][x])

visits = [[0] * w for _ in range(h)]
if side == "R":
    turns = [1, 0, 3, 2]
else:
    turns = [3, 0, 2, 1]

x, y = sx, sy
while True:
    for t in turns:
        nd = (d + t) % 4
        nx, ny = x + DX[nd], y + DY[nd]
        if 0 <= nx < w and 0 <= ny < h and grid[ny][nx] != "#":
            x, y, d = nx, ny, nd
            visits[y][x] += 1
            break
    if (x, y) == (sx, sy):
        break

for y in range(h):
    print("".join("#" if grid[y][x] == "#" else str(visits[y][x]) for x in range(w)))
