def main():
    w, h = map(int, input().split())
    grid = [input() for _ in range(h)]

    def is_open(y, x):
        return 0 <= y < h and 0 <= x < w and grid[y][x] == "0"

    def around(y, x):
        return is_open(y - 1, x) + is_open(y + 1, x) + is_open(y, x - 1) + is_open(y, x + 1)

    for y in range(h):
        row = "".join(str(around(y, x)) if is_open(y, x) else "#" for x in range(w))
        print(row)


main()
