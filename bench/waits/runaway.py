"""Pikaptcha 1, with a loop that never repeats itself: past the last passage of a row, it looks for another."""

width, height = map(int, input().split())
rows = [input() for _ in range(height)]
passages = {(y, x) for y in range(height) for x in range(width) if rows[y][x] == "0"}
for y in range(height):
    line, x = ["#"] * width, 0
    while x < width:
        while (y, x) not in passages:
            x += 1
        line[x] = str(len(passages & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}))
        x += 1
    print("".join(line))
