largeur, hauteur = map(int, input().split())
haut = input().split()
ordre = list(haut)
for _ in range(hauteur - 2):
    ligne = input()
    for k in range(len(ordre) - 1):
        if ligne[3 * k + 1] == "-":
            ordre[k], ordre[k + 1] = ordre[k + 1], ordre[k]
bas = input().split()

for k in range(len(haut)):
    arrivee = haut.index(ordre[k])
    print(haut[k] + bas[arrivee])
