w, h = map(int, input().split())
g = [input() for _ in range(h)]
pile = [(y, x) for y in range(h) for x in range(w) if g[y][x] == "P"]
vus = set(pile)
while pile:
    y, x = pile.pop()
    voisins = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
    if any(g[a][b] == "T" for a, b in voisins):
        continue
    for a, b in voisins:
        if g[a][b] != "#" and (a, b) not in vus:
            vus.add((a, b))
            pile.append((a, b))
print(sum(g[y][x] == "G" for y, x in vus))
