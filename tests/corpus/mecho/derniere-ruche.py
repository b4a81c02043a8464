# verdict: wrong-answer
# mistake: one-den-only
# Keeps only the last H that it reads, so the other dens send no hunters.
N, S = map(int, input().split())
carte = {}
for y in range(N):
    for x, c in enumerate(input()):
        carte[x, y] = c

ruches = []
for case, lettre in carte.items():
    if lettre == "M":
        ours = case
    if lettre == "H":
        ruches = [case]


def voisines(case):
    x, y = case
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


abeilles = dict.fromkeys(ruches, 0)
file = list(ruches)
for case in file:
    for v in voisines(case):
        if carte.get(v) in ("G", "M") and v not in abeilles:
            abeilles[v] = abeilles[case] + 1
            file.append(v)


def rentre(attente):
    if abeilles.get(ours, 10**9) <= attente:
        return False
    pas = {ours: 0}
    file = [ours]
    for case in file:
        for v in voisines(case):
            if carte.get(v) == "D":
                return True
            instant = attente + (pas[case] + 1) // S
            if carte.get(v) == "G" and v not in pas and instant < abeilles.get(v, 10**9):
                pas[v] = pas[case] + 1
                file.append(v)
    return False


debut, fin = -1, N * N
while fin - debut > 1:
    milieu = (debut + fin) // 2
    if rentre(milieu):
        debut = milieu
    else:
        fin = milieu
print(debut)
