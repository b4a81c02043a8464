f = int(input())
nl, nc = [int(v) for v in input().split()]
t = [input() for i in range(nl)]
dist = [[-1] * nc for i in range(nl)]
mot = [[""] * nc for i in range(nl)]
dist[0][0] = 0
attente = [[0, 0]]
while attente != []:
    i, j = attente.pop(0)
    for k in range(4):
        di = [0, 0, -1, 1][k]
        dj = [-1, 1, 0, 0][k]
        a = i
        b = j
        while a + di >= 0 and a + di < nl and b + dj >= 0 and b + dj < nc and t[a + di][b + dj] != "#":
            a += di
            b += dj
            if dist[a][b] == -1:
                dist[a][b] = dist[i][j] + 1
                mot[a][b] = mot[i][j] + "GDHB"[k]
                attente.append([a, b])
print(dist[-1][-1])
if f == 1:
    print(mot[-1][-1])
