# en: A right solution: what it prints is the answer. It may be reference.cpp, .c, .js, .java or .rs instead.
# fr: Une solution juste : ce qu'elle affiche fait foi. Ce peut être reference.cpp, .c, .js, .java ou .rs.

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

height, width = map(int, input().split())
grid = [input() for _ in range(height)]

to_visit = [(row, column) for row in range(height) for column in range(width) if grid[row][column] == "S"]
seen = set(to_visit)
while to_visit:
    row, column = to_visit.pop()
    for down, right in STEPS:
        r, c = row + down, column + right
        if 0 <= r < height and 0 <= c < width and grid[r][c] != "#" and (r, c) not in seen:
            seen.add((r, c))
            to_visit.append((r, c))

print(sum(grid[row][column] == "$" for row, column in seen))
