# verdict: wrong-answer
# mistake: seam-reversed
# Keeps the position along an edge at every crossing, even where folding reverses it.
n = int(input())
faces = [[list(input()) for _ in range(n)] for _ in range(6)]
side = input()

# The sides glued together: face number, then Top, Right, Bottom or Left.
PAIRS = "1B3T 3B5T 5B6T 6B1T 2R3L 3R4L 1L2T 1R4T 5L2B 5R4B 6L2L 6R4R"
glued = {}
for pair in PAIRS.split():
    a = (int(pair[0]) - 1, "TRBL".index(pair[1]))
    b = (int(pair[2]) - 1, "TRBL".index(pair[3]))
    glued[a], glued[b] = b, a


def forward(f, r, c, d):
    nr, nc = r + (-1, 0, 1, 0)[d], c + (0, 1, 0, -1)[d]
    if 0 <= nr < n and 0 <= nc < n:
        return f, nr, nc, d
    k = r if d % 2 else c
    f, edge = glued[f, d]
    nr, nc = [(0, k), (k, n - 1), (n - 1, k), (k, 0)][edge]
    return f, nr, nc, (edge + 2) % 4


for f in range(6):
    for r in range(n):
        for c in range(n):
            if faces[f][r][c] in "^>v<":
                state = (f, r, c, "^>v<".index(faces[f][r][c]))
                faces[f][r][c] = "0"

start = state[:3]
while True:
    for turn in (3, 0, 1, 2) if side == "L" else (1, 0, 3, 2):
        f, r, c, d = forward(*state[:3], (state[3] + turn) % 4)
        if faces[f][r][c] != "#":
            faces[f][r][c] = chr(ord(faces[f][r][c]) + 1)
            state = (f, r, c, d)
            break
    if state[:3] == start:
        break

for face in faces:
    for row in face:
        print("".join(row))
