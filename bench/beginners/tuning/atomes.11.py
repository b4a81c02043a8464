flag = int(input())
rows, cols = map(int, input().split())
ice = []
for _ in range(rows):
    ice.append(input())

parent = {(0, 0): None}
queue = [(0, 0)]
for r, c in queue:
    for letter, dr, dc in (("H", -1, 0), ("B", 1, 0), ("G", 0, -1), ("D", 0, 1)):
        nr, nc = r, c
        while 0 <= nr + dr < rows and 0 <= nc + dc < cols and ice[nr + dr][nc + dc] != "#":
            nr += dr
            nc += dc
        if (nr, nc) not in parent:
            parent[(nr, nc)] = (r, c, letter)
            queue.append((nr, nc))

moves = []
cell = (rows - 1, cols - 1)
while parent[cell] is not None:
    r, c, letter = parent[cell]
    moves.append(letter)
    cell = (r, c)
reversed(moves)

print(len(moves))
if flag:
    print("".join(moves))
