from collections import deque

partie = int(input())
L, C = map(int, input().split())
glace = [input() for _ in range(L)]
DIRECTIONS = {"G": (0, -1), "D": (0, 1), "H": (-1, 0), "B": (1, 0)}


def glisse(l, c, dl, dc):
    while 0 <= l + dl < L and 0 <= c + dc < C and glace[l + dl][c + dc] == ".":
        l += dl
        c += dc
    return l, c


chemins = {(0, 0): ""}
file = deque([(0, 0)])
while file:
    case = file.pop()
    for lettre in DIRECTIONS:
        dl, dc = DIRECTIONS[lettre]
        arret = glisse(case[0], case[1], dl, dc)
        if arret not in chemins:
            chemins[arret] = chemins[case] + lettre
            file.append(arret)

solution = chemins[(L - 1, C - 1)]
print(len(solution))
if partie == 1:
    print(solution)
