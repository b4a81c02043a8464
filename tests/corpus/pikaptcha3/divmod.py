# verdict: accepted
width, height = [int(i) for i in input().split()]
maze = [input() for _ in range(height)]
side = input()

DIRS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
for y, line in enumerate(maze):
    for x, c in enumerate(line):
        if c in ">v<^":
            start, d = (x, y), ">v<^".index(c)

count = [[0] * width for _ in range(height)]
spin = 1 if side == "R" else -1
x, y = start
while True:
    for k in range(4):
        e = (d + spin - k * spin) % 4
        laps, ny = divmod(y + DIRS[e][1], height)
        nx = (x + DIRS[e][0] + laps * (width // 2)) % width
        if maze[ny][nx] != "#":
            break
    else:
        break
    x, y, d = nx, ny, e
    count[y][x] += 1
    if (x, y) == start:
        break

for y in range(height):
    print("".join("#" if maze[y][x] == "#" else str(count[y][x]) for x in range(width)))
