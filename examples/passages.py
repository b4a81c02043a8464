largeur, hauteur = map(int, input().split())
grille = [input() for _ in range(hauteur)]


def est_libre(y: int, x: int) -> bool:
    return 0 <= y < hauteur and 0 < x < largeur and grille[y][x] == "0"


for y in range(hauteur):
    ligne = ""
    for x in range(largeur):
        voisins = est_libre(y - 1, x) + est_libre(y + 1, x) + est_libre(y, x - 1) + est_libre(y, x + 1)
        ligne += str(voisins) if grille[y][x] == "0" else "#"
    print(ligne)
