# verdict: wrong-answer
# mistake: unmodelled
# Also turns the strip upside down when wrapping from left to right.
import sys

tokens = sys.stdin.read().split()
w, h = int(tokens[0]), int(tokens[1])
rows, side = tokens[2:-1], tokens[-1]
PRIORITY = {
    "L": {"^": "<^>v", ">": "^>v<", "v": ">v<^", "<": "v<^>"},
    "R": {"^": ">^<v", ">": "v>^<", "v": "<v>^", "<": "^<v>"},
}[side]


def move(r, c, arrow):
    if arrow == "^":
        return (r - 1, c) if r > 0 else (h - 1, (c + w // 2) % w)
    if arrow == "v":
        return (r + 1, c) if r < h - 1 else (0, (c + w // 2) % w)
    c += 1 if arrow == ">" else -1
    return (r, c) if 0 <= c < w else (h - 1 - r, c % w)


start = next((r, c) for r in range(h) for c in range(w) if rows[r][c] in PRIORITY)
facing = rows[start[0]][start[1]]
table = [[-1 if ch == "#" else 0 for ch in row] for row in rows]
here = start
while True:
    for arrow in PRIORITY[facing]:
        r, c = move(*here, arrow)
        if table[r][c] >= 0:
            table[r][c] += 1
            here, facing = (r, c), arrow
            break
    if here == start:
        break

for row in table:
    print("".join("#" if n < 0 else str(n) for n in row))
