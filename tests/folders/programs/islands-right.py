# Union-find, where the reference floods.
h, w = map(int, input().split())
cells = "".join(input() for _ in range(h))
boss = list(range(h * w))


def find(i):
    while boss[i] != i:
        boss[i] = boss[boss[i]]
        i = boss[i]
    return i


for i, cell in enumerate(cells):
    for j in [i - 1] * (i % w > 0) + [i - w] * (i >= w):
        if cell == cells[j] == "#":
            boss[find(i)] = find(j)
print(sum(cell == "#" and boss[i] == i for i, cell in enumerate(cells)))
