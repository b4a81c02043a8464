# verdict: wrong-answer
# mistake: letters-mixed-up
# Writes L, R, U and D for the directions instead of G, D, H and B.
def slide(grid, r, c, dr, dc):
    while 0 <= r + dr < len(grid) and 0 <= c + dc < len(grid[0]) and grid[r + dr][c + dc] == ".":
        r, c = r + dr, c + dc
    return r, c


def solve(grid):
    goal = (len(grid) - 1, len(grid[0]) - 1)
    level = {(0, 0): ""}
    seen = {(0, 0)}
    while goal not in level:
        following = {}
        for (r, c), path in level.items():
            for name, dr, dc in [("L", 0, -1), ("R", 0, 1), ("U", -1, 0), ("D", 1, 0)]:
                end = slide(grid, r, c, dr, dc)
                if end not in seen:
                    seen.add(end)
                    following[end] = path + name
        level = following
    return level[goal]


if __name__ == "__main__":
    show_path = input() == "1"
    height = int(input().split()[0])
    best = solve([input() for _ in range(height)])
    print(len(best))
    if show_path:
        print(best)
