# Union-find on a chart with a margin of sea, which also looks at the two corners above.
h, w = map(int, input().split())
cells = "~" * (w + 2) + "".join("~" + input() + "~" for _ in range(h))
boss = {i: i for i, cell in enumerate(cells) if cell == "#"}


def find(i):
    while boss[i] != i:
        boss[i] = boss[boss[i]]
        i = boss[i]
    return i


for i in boss:
    for j in (i - 1, i - w - 1, i - w - 2, i - w - 3):
        if j in boss:
            boss[find(i)] = find(j)
print(len({find(i) for i in boss}))
