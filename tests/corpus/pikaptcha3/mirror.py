# verdict: wrong-answer
# mistake: seam-mirrors
# Crossing the top or the bottom mirrors the column instead of shifting it.
W, H = map(int, input().split())
grille = [list(input()) for _ in range(H)]
virages = [-1, 0, 1, 2] if input() == "L" else [1, 0, -1, 2]


def voisine(x, y, sens):
    x += [0, 1, 0, -1][sens]
    y += [-1, 0, 1, 0][sens]
    if y == -1 or y == H:
        x = W - 1 - x
    return x % W, y % H


for y in range(H):
    for x in range(W):
        if grille[y][x] in "^>v<":
            depart = (x, y)
            sens = "^>v<".find(grille[y][x])
        if grille[y][x] != "#":
            grille[y][x] = 0

position = depart
fini = False
while not fini:
    for v in virages:
        x, y = voisine(*position, (sens + v) % 4)
        if grille[y][x] != "#":
            position, sens = (x, y), (sens + v) % 4
            grille[y][x] += 1
            break
    fini = position == depart

for ligne in grille:
    print("".join(map(str, ligne)))
