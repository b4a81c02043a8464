w, h = map(int, input().split())
lines = [input() for _ in range(h)]

for start in range(0, w, 3):
    col = start
    for row in lines[1:-1]:
        if col > 0 and row[col - 1] == "-":
            col -= 3
        if col < w - 1 and row[col + 1] == "-":
            col += 3
    print(lines[0][start] + lines[-1][col])
