# verdict: wrong-answer
# mistake: unmodelled
# Folds the cube with faces 2 and 4 in each other's place.
n = int(input())
lines = [input() for _ in range(6 * n)]
hand = input()

# Each face as vectors in space: outwards, to the right, downwards.
TOP = ((0, 1, 0), (1, 0, 0), (0, 0, 1))
WEST = ((-1, 0, 0), (0, 0, 1), (0, -1, 0))
FRONT = ((0, 0, 1), (1, 0, 0), (0, -1, 0))
EAST = ((1, 0, 0), (0, 0, -1), (0, -1, 0))
BOTTOM = ((0, -1, 0), (1, 0, 0), (0, 0, -1))
BACK = ((0, 0, -1), (1, 0, 0), (0, 1, 0))
FACES = [TOP, EAST, FRONT, WEST, BOTTOM, BACK]


def minus(v):
    return (-v[0], -v[1], -v[2])


def cross(a, b):
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def point(row, col):
    out, right, down = FACES[row // n]
    x, y = 2 * col + 1 - n, 2 * (row % n) + 1 - n
    return tuple(n * out[i] + x * right[i] + y * down[i] for i in range(3))


visits = {}
for row, line in enumerate(lines):
    for col, char in enumerate(line):
        if char != "#":
            visits[point(row, col)] = 0
        if char in "<>^v":
            start = pos = point(row, col)
            up, right, down = FACES[row // n]
            ahead = {">": right, "<": minus(right), "v": down, "^": minus(down)}[char]

while True:
    side = cross(up, ahead) if hand == "L" else cross(ahead, up)
    for way in (side, ahead, minus(side), minus(ahead)):
        option = tuple(pos[i] + 2 * way[i] for i in range(3)), way, up
        if max(map(abs, option[0])) > n:
            option = tuple(pos[i] + way[i] - up[i] for i in range(3)), minus(up), way
        if option[0] in visits:
            pos, ahead, up = option
            visits[pos] += 1
            break
    if pos == start:
        break

for row in range(6 * n):
    print("".join(str(visits.get(point(row, col), "#")) for col in range(n)))
