# title.en: Corners join islands
# hint.en: Your program counts as one island two that touch only by a corner. Which cells does it take for
#   neighbours?
# title.fr: Les coins relient les îles
# hint.fr: Votre programme compte pour une seule île deux îles qui ne se touchent que par un coin. Quelles
#   cases prend-il pour des voisines ?

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]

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
