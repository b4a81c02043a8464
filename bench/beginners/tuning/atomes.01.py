import sys

sys.setrecursionlimit(100000)
mode = int(input())
h, w = map(int, input().split())
plan = [input() for _ in range(h)]
trouve = {}


def explore(y, x, chemin):
    if (y, x) in trouve:
        return
    trouve[(y, x)] = chemin
    for nom, dy, dx in [("D", 0, 1), ("B", 1, 0), ("G", 0, -1), ("H", -1, 0)]:
        j, i = y, x
        while 0 <= j + dy < h and 0 <= i + dx < w and plan[j + dy][i + dx] == ".":
            j = j + dy
            i = i + dx
        explore(j, i, chemin + nom)


explore(0, 0, "")
print(len(trouve[(h - 1, w - 1)]))
if mode == 1:
    print(trouve[(h - 1, w - 1)])
