STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

height, width = map(int, input().split())
land = {(row, column) for row in range(height) for column, cell in enumerate(input()) if cell == "#"}

islands = 0
for first in sorted(land):
    if first in land:
        islands += 1
        land.remove(first)
        sinking = [first]
        while sinking:
            row, column = sinking.pop()
            for down, right in STEPS:
                neighbour = (row + down, column + right)
                if neighbour in land:
                    land.remove(neighbour)
                    sinking.append(neighbour)
print(islands)
