# verdict: accepted
import sys

w, h = [int(i) for i in input().split()]
diagram = [input() for _ in range(h)]
print("\n".join(diagram), file=sys.stderr, flush=True)

prizes = diagram[-1].split()
for line in reversed(diagram[1:-1]):
    for k in range(len(prizes) - 1):
        if line[3 * k + 1] == "-":
            prizes[k], prizes[k + 1] = prizes[k + 1], prizes[k]

for k, label in enumerate(diagram[0].split()):
    print(label + prizes[k])
