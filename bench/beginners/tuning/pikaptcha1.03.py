w, h = map(int, input().split())
maze = [input() for _ in range(h)]
result = []
for r in range(h):
    row = []
    for c in range(w):
        if maze[r][c] == "#":
            row.append("#")
        else:
            # look around the cell
            count = 0
            for rr in range(r - 1, r + 2):
                for cc in range(c - 1, c + 2):
                    if rr == r and cc == c:
                        continue
                    if 0 <= rr < h and 0 <= cc < w and maze[rr][cc] == "0":
                        count += 1
            row.append(str(count))
    result.append(row)
for row in result:
    print(*row, sep="")
