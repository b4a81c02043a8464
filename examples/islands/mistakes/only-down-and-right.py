# title.en: The search only goes down and right
# hint.en: Your program counts some islands twice. From the first cell that it meets, can it reach a part of
#   the island that lies further left, or back up?
# title.fr: Le parcours ne va que vers le bas et la droite
# hint.fr: Votre programme compte certaines îles deux fois. Depuis la première case rencontrée, peut-il
#   atteindre une partie de l'île située plus à gauche, ou remonter ?

STEPS = [(1, 0), (0, 1)]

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
