GAUCHE = {"^": "<", "<": "v", "v": ">", ">": "^"}
DROITE = {"^": ">", ">": "v", "v": "<", "<": "^"}
PAS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}

larg, haut = map(int, input().split())
carte = []
for i in range(haut):
    ligne = []
    for j, c in enumerate(input()):
        if c in PAS:
            depart = (i, j)
            sens = c
        ligne.append("#" if c == "#" else 0)
    carte.append(ligne)
main = input()


def passage(i, j):
    return i >= 0 and j >= 0 and i < haut and j < larg and carte[i][j] != "#"


i, j = depart
fini = False
while not fini:
    sens = GAUCHE[sens] if main == "L" else DROITE[sens]
    for essai in range(4):
        di, dj = PAS[sens]
        if passage(i + di, j + dj):
            i += di
            j += dj
            carte[i][j] += 1
            break
        sens = DROITE[sens] if main == "L" else GAUCHE[sens]
    if i == depart[0] or j == depart[1]:
        fini = True

for ligne in carte:
    print("".join(map(str, ligne)))
