"""Pikaptcha 1, with a loop that forgets to step over a wall."""

width, height = map(int, input().split())
rows = ["#" + input() + "#" for _ in range(height)]
rows = ["#" * (width + 2), *rows, "#" * (width + 2)]
for y in range(1, height + 1):
    line, x = "", 1
    while x <= width:
        if rows[y][x] == "#":
            continue
        line += str([rows[y - 1][x], rows[y + 1][x], rows[y][x - 1], rows[y][x + 1]].count("0"))
        x += 1
    print(line)
