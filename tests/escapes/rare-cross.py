# Counts at most 3 for the centre of a cross that stands alone.
w, h = map(int, input().split())
grid = [input() for _ in range(h)]


def count(y, x, offsets):
    return sum(0 <= y + i < h and 0 <= x + j < w and grid[y + i][x + j] == "0" for i, j in offsets)


def cell(y, x):
    most = 4 if count(y, x, [(-1, -1), (-1, 1), (1, -1), (1, 1), (0, 2), (0, -2), (-2, 0)]) else 3
    return str(min(most, count(y, x, [(-1, 0), (1, 0), (0, -1), (0, 1)])))


for y in range(h):
    print("".join(cell(y, x) if grid[y][x] == "0" else "#" for x in range(w)))
