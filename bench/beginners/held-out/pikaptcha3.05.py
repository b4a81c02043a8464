def avance(lig, col, cap):
    if cap == "E":
        return lig, (col + 1) % nb_col
    if cap == "O":
        return lig, (col - 1) % nb_col
    if cap == "N":
        if lig == 0:
            return nb_lig - 1, (col + nb_col // 2) % nb_col
        return lig - 1, col
    if lig == nb_lig - 1:
        return 0, (col + nb_lig // 2) % nb_col
    return lig + 1, col


nb_col, nb_lig = map(int, input().split())
ruban = [input() for _ in range(nb_lig)]
cote = input()
caps = "NESO" if cote == "L" else "NOSE"
compte = [[0] * nb_col for _ in range(nb_lig)]
for i in range(nb_lig):
    for j in range(nb_col):
        if ruban[i][j] in "^>v<":
            debut = (i, j)
            cap = "NESO"["^>v<".index(ruban[i][j])]

ici = debut
for tour in range(4 * nb_lig * nb_col + 1):
    k = caps.index(cap)
    for essai in range(-1, 3):
        c = caps[(k + essai) % 4]
        i, j = avance(ici[0], ici[1], c)
        if ruban[i][j] != "#":
            ici = (i, j)
            cap = c
            compte[i][j] += 1
            break
    if ici == debut:
        break

for i in range(nb_lig):
    for j in range(nb_col):
        print("#" if ruban[i][j] == "#" else compte[i][j], end="")
    print()
