# verdict: wrong-answer
# mistake: index-wraps
# Relies on IndexError at the edges, but index -1 reads the opposite edge.
width, height = [int(i) for i in input().split()]
grid = [input() for _ in range(height)]

for y in range(height):
    row = ""
    for x in range(width):
        if grid[y][x] == "#":
            row += "#"
            continue
        n = 0
        for j, i in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            try:
                if grid[j][i] == "0":
                    n += 1
            except IndexError:
                pass
        row += str(n)
    print(row)
