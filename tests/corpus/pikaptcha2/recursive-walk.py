# verdict: crash
# mistake: too-deep
# Makes one recursive call a step, and meets Python's recursion limit on a long walk.
w, h = map(int, input().split())
grid = [list(input()) for _ in range(h)]
side = input()
RIGHT = {"^": ">", ">": "v", "v": "<", "<": "^"}
LEFT = {after: before for before, after in RIGHT.items()}
MOVE = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}
towards, away = (LEFT, RIGHT) if side == "L" else (RIGHT, LEFT)


def walk(r, c, facing):
    facing = towards[facing]
    for _ in range(4):
        nr, nc = r + MOVE[facing][0], c + MOVE[facing][1]
        if 0 <= nr < h and 0 <= nc < w and grid[nr][nc] != "#":
            grid[nr][nc] = str(int(grid[nr][nc]) + 1)
            if (nr, nc) != (r0, c0):
                walk(nr, nc, facing)
            return
        facing = away[facing]


r0, c0 = next((r, c) for r in range(h) for c in range(w) if grid[r][c] in MOVE)
arrow = grid[r0][c0]
grid[r0][c0] = "0"
walk(r0, c0, arrow)
for row in grid:
    print("".join(row))
