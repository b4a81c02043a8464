import sys
from pathlib import Path

inp, ans, out = (Path(p).read_text(errors="replace").split() for p in sys.argv[1:4])


def non(m):
    print(m)
    sys.exit(1)


n, m, g = int(inp[0]), int(inp[1]), inp[2:]
if out[:1] != ans[:1]:
    non("la première ligne devrait être " + ans[0])
if ans[0] == "NO":
    sys.exit(0) if len(out) == 1 else non("texte en trop")
if len(out) != 3:
    non("il faut trois lignes")
if out[1] != ans[1] or len(out[2]) != int(ans[1]):
    non("le chemin n'a pas la longueur minimale")
y = next(i for i in range(n) if "A" in g[i])
x = g[y].index("A")
for c in out[2]:
    if c not in "LRUD":
        non("lettre inconnue")
    y += (c == "D") - (c == "U")
    x += (c == "R") - (c == "L")
    if not (0 <= y < n and 0 <= x < m) or g[y][x] == "#":
        non("le chemin traverse un mur ou sort")
if g[y][x] != "B":
    non("le chemin ne finit pas en B")
