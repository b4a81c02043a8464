# title.en: A cell is never visited twice
# hint.en: Your program fails when the route must fetch a key and come back. Is a cell seen without a key
#   the same as that cell seen with it?
# title.fr: Aucune case n'est visitée deux fois
# hint.fr: Votre programme échoue quand il faut aller chercher une clé puis revenir. Une case vue sans clé
#   vaut-elle la même case vue avec ?

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

height, width = map(int, input().split())
maze = {(row, column): cell for row in range(height) for column, cell in enumerate(input())}
start = next(place for place, cell in maze.items() if cell == "S")

queue = [(start, frozenset[str](), "")]
seen = {start}
for (row, column), keys, route in queue:
    if maze[row, column] == "E":
        print(route)
        break
    for letter, (down, right) in STEPS.items():
        place = (row + down, column + right)
        cell = maze.get(place, "#")
        if cell == "#" or (cell in "ABC" and cell.lower() not in keys):
            continue
        held = keys | {cell} if cell in "abc" else keys
        if place not in seen:
            seen.add(place)
            queue.append((place, held, route + letter))
else:
    raise SystemExit("the exit cannot be reached")
