w, h = map(int, input().split())
g = [input() for _ in range(h)]
side = input().strip()
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
for i in range(h):
    for j in range(w):
        if g[i][j] in "><v^":
            start = (i, j)
            d = "><v^".find(g[i][j])
path = []
pos = start
while len(path) == 0 or pos != start:
    options = [d - 1, d, d + 1, d + 2] if side == "L" else [d + 1, d, d - 1, d + 2]
    options = [o % 4 for o in options]
    good = []
    for o in options:
        i = pos[0] + moves[o][0]
        j = pos[1] + moves[o][1]
        if 0 <= i < h and 0 <= j < w and g[i][j] != "#":
            good.append((o, (i, j)))
    if not good:
        break
    d, pos = good[0]
    path.append(pos)
times = {}
for p in path:
    times[p] = 1
for i in range(h):
    print("".join("#" if g[i][j] == "#" else str(times.get((i, j), 0)) for j in range(w)))
