width, height = [int(i) for i in input().split()]
grid = []
for i in range(height):
    grid.append(input())

for y in range(height):
    out = ""
    for x in range(width):
        if grid[y][x] == "#":
            out += "#"
            continue
        n = 0
        if x > 0 and grid[y][x - 1] == "0":
            n += 1
        if x < width - 1 and grid[y][x + 1] == "0":
            n += 1
        if grid[y - 1][x] == "0":
            n += 1
        if y < height - 1 and grid[y + 1][x] == "0":
            n += 1
        out += str(n)
    print(out)
