# verdict: crash
# mistake: sizes-swapped
# Takes the first number for the height, and fails on any grid that is not square.
rows, cols = map(int, input().split())
maze = []
for _ in range(rows):
    maze.append(input())


def free(r, c):
    if r < 0 or c < 0 or r >= rows or c >= cols:
        return 0
    return 1 if maze[r][c] == "0" else 0


for r in range(rows):
    for c in range(cols):
        if free(r, c):
            print(free(r - 1, c) + free(r + 1, c) + free(r, c - 1) + free(r, c + 1), end="")
        else:
            print("#", end="")
    print()
