"""Pikaptcha 1, with a loop that ends on no map: it never goes on to the next row."""

width, height = map(int, input().split())
rows = [input() for _ in range(height)]
passages = {(y, x) for y in range(height) for x in range(width) if rows[y][x] == "0"}
answer, y = [""] * height, 0
while y < height:
    counts = [len(passages & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}) for x in range(width)]
    answer[y] = "".join(str(count) if (y, x) in passages else "#" for x, count in enumerate(counts))
print("\n".join(answer))
