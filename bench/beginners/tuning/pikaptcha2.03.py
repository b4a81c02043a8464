def step(r, c, facing):
    if facing == 0:
        return r - 1, c
    if facing == 1:
        return r, c + 1
    if facing == 2:
        return r + 1, c
    return r, c - 1


cols, rows = map(int, input().split())
maze = [input() for i in range(rows)]
wall = input()
seen = [[0 for j in range(cols)] for i in range(rows)]
for i in range(rows):
    for j in range(cols):
        if maze[i][j] not in "0#":
            r0, c0 = i, j
            facing = {"^": 0, ">": 1, "v": 2, "<": 3}[maze[i][j]]

sign = 1 if wall == "R" else -1
r, c = r0, c0
while seen[r0][c0] == 0:
    moved = False
    for k in range(4):
        f = (facing + sign - k * sign) % 4
        a, b = step(r, c, f)
        if a in range(rows) and b in range(cols) and maze[a][b] == "0":
            r, c, facing = a, b, f
            seen[r][c] += 1
            moved = True
            break
    if not moved:
        break

for i in range(rows):
    line = ""
    for j in range(cols):
        line += "#" if maze[i][j] == "#" else str(seen[i][j])
    print(line)
