import sys

g = sys.stdin.read().split()[2:]
if set(g[0] + g[-1] + "".join(r[0] + r[-1] for r in g)) != {"#"}:
    print("le bord doit être fait de murs")
    sys.exit(1)
