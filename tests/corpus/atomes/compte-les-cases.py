# verdict: wrong-answer
# mistake: counts-cells
# Adds 1 for each cell that a slide crosses instead of 1 for the slide.
partie = int(input())
nb_lignes, nb_colonnes = map(int, input().split())
plan = [input() for _ in range(nb_lignes)]
SENS = {"G": (0, -1), "D": (0, 1), "H": (-1, 0), "B": (1, 0)}


def libre(i, j):
    return 0 <= i < nb_lignes and 0 <= j < nb_colonnes and plan[i][j] != "#"


distance = {(0, 0): 0}
origine = {}
a_voir = [(0, 0)]
for depart in a_voir:
    for lettre, (di, dj) in SENS.items():
        i, j = depart
        d = distance[depart]
        while libre(i + di, j + dj):
            i += di
            j += dj
            d += 1
        if (i, j) not in distance:
            distance[i, j] = d
            origine[i, j] = (depart, lettre)
            a_voir.append((i, j))

case = (nb_lignes - 1, nb_colonnes - 1)
print(distance[case])
if partie == 1:
    chemin = []
    while case in origine:
        case, lettre = origine[case]
        chemin.append(lettre)
    print("".join(reversed(chemin)))
