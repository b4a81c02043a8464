# verdict: accepted
from collections import deque

flag = int(input())
L, C = map(int, input().split())
rows = [input() for _ in range(L)]
cols = ["".join(row[j] for row in rows) + "#" for j in range(C)]
rows = [row + "#" for row in rows]

parent = {(0, 0): None}
queue = deque([(0, 0)])
while queue and (L - 1, C - 1) not in parent:
    i, j = here = queue.popleft()
    for letter, there in (
        ("D", (i, rows[i].find("#", j) - 1)),
        ("G", (i, rows[i].rfind("#", 0, j) + 1)),
        ("B", (cols[j].find("#", i) - 1, j)),
        ("H", (cols[j].rfind("#", 0, i) + 1, j)),
    ):
        if there not in parent:
            parent[there] = (here, letter)
            queue.append(there)

moves = []
cell = (L - 1, C - 1)
while parent[cell]:
    cell, letter = parent[cell]
    moves.append(letter)
print(len(moves))
if flag == 1:
    print("".join(moves[::-1]))
