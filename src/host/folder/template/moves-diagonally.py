# en: title: The search moves diagonally
# en: hint: Your program reaches coins that only a diagonal step leads to. Which cells does it take for
# en:   neighbours?
# fr: title: Le parcours avance en diagonale
# fr: hint: Votre programme atteint des pièces auxquelles seul un pas en diagonale mène. Quelles cases
# fr:   prend-il pour des voisines ?
#
# en: A wrong program. A learner whose program behaves like this one is shown the title and the hint above.
# fr: Un programme faux. L'élève dont le programme se comporte comme celui-ci reçoit ce titre et cet indice.

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]

height, width = map(int, input().split())
grid = [input() for _ in range(height)]

to_visit = [(row, column) for row in range(height) for column in range(width) if grid[row][column] == "S"]
seen = set(to_visit)
while to_visit:
    row, column = to_visit.pop()
    for down, right in STEPS:
        r, c = row + down, column + right
        if 0 <= r < height and 0 <= c < width and grid[r][c] != "#" and (r, c) not in seen:
            seen.add((r, c))
            to_visit.append((r, c))

print(sum(grid[row][column] == "$" for row, column in seen))
