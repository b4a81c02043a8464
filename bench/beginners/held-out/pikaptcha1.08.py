def voisins(lab, i, j):
    total = 0
    for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        a = i + di
        b = j + dj
        if 0 <= a < len(lab) and 0 <= b < len(lab[0]):
            if lab[a][b] == "0":
                total = total + 1
    return total


l, h = map(int, input().split())
lab = [list(input()) for _ in range(h)]
for i in range(h):
    for j in range(l):
        if lab[i][j] != "#":
            lab[i][j] = str(voisins(lab, i, j))
for ligne in lab:
    print("".join(ligne))
