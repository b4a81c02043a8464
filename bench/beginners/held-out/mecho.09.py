from collections import deque


def lire():
    n, s = map(int, input().split())
    plan = ["T" * (n + 2)]
    for _ in range(n):
        plan.append("T" + input() + "T")
    plan.append("T" * (n + 2))
    return n + 2, s, "".join(plan)


def propagation():
    date = [len(plan) * 2] * len(plan)
    file = deque()
    for k in range(len(plan)):
        if plan[k] == "H":
            date[k] = 0
            file.append(k)
    while file:
        k = file.popleft()
        for v in (k - 1, k + 1, k - cote, k + cote):
            if plan[v] in "GM" and date[v] > date[k] + 1:
                date[v] = date[k] + 1
                file.append(v)
    return date


def rentre(attente):
    depart = plan.index("M")
    vus = {depart}
    file = deque([(depart, 0)])
    while file:
        k, nb = file.popleft()
        for v in (k - 1, k + 1, k - cote, k + cote):
            if plan[v] == "D":
                return True
            if plan[v] == "G" and v not in vus and attente + (nb + 1) // vitesse < date[v]:
                vus.add(v)
                file.append((v, nb + 1))
    return False


cote, vitesse, plan = lire()
date = propagation()
resultat = -1
for attente in range(date[plan.index("M")] + 1):
    if not rentre(attente):
        break
    resultat = attente
print(resultat)
