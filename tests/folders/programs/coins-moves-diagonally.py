# Grows the area within reach, by a king's moves.
h, w = map(int, input().split())
cells = {complex(x, y): c for y in range(h) for x, c in enumerate(input()) if c != "#"}
edge = {z for z, c in cells.items() if c == "S"}
coins = 0
while edge:
    coins += sum(cells.pop(z) == "$" for z in edge)
    edge = {
        z + step for z in edge for step in (1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
    } & cells.keys()
print(coins)
