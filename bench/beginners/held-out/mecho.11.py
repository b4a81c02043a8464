N, S = map(int, input().split())
carte = [list(input()) for _ in range(N)]
VOISINS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def cherche(lettre):
    return [(i, j) for i in range(N) for j in range(N) if carte[i][j] == lettre]


def parcours(departs, permis):
    d = {p: 0 for p in departs}
    liste = list(departs)
    for i, j in liste:
        for di, dj in VOISINS:
            p = (i + di, j + dj)
            if 0 <= p[0] < N and 0 <= p[1] < N and p not in d and permis(p, d[(i, j)] + 1):
                d[p] = d[(i, j)] + 1
                liste.append(p)
    return d


ours = cherche("M")[0]
maison = cherche("D")[0]
abeilles = parcours(cherche("H"), lambda p, k: carte[p[0]][p[1]] in "GM")


def possible(t):
    def permis(p, k):
        return carte[p[0]][p[1]] != "T" and t + k // S < abeilles.get(p, 10 ** 9)
    return maison in parcours([ours], permis)


reponse = 0
a = 0
b = abeilles[ours] - 1
while a <= b:
    m = (a + b) // 2
    if possible(m):
        reponse = m
        a = m + 1
    else:
        b = m - 1
print(reponse)
