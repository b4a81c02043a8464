STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

height, width = map(int, input().split())
maze = {(row, column): cell for row in range(height) for column, cell in enumerate(input())}
start = next(place for place, cell in maze.items() if cell == "S")

# A breadth-first search over places and the keys held there. The list grows as the loop reads it.
queue = [(start, frozenset[str](), "")]
seen = {(start, frozenset[str]())}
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
        if (place, held) not in seen:
            seen.add((place, held))
            queue.append((place, held, route + letter))
else:
    raise SystemExit("the exit cannot be reached")
