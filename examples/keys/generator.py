"""Mazes whose doors stand between the start and the exit, which chance alone seldom gives."""

import random
import sys

Place = tuple[int, int]

seed, width, height = map(int, sys.argv[1:4])
random.seed(seed)


def around(place: Place) -> list[Place]:
    row, column = place
    near = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return [(r, c) for r, c in near if 0 <= r < height and 0 <= c < width]


# Dig a tree of corridors. Each cell keeps the way that leads to it from the start.
start = (random.randrange(height), random.randrange(width))
way_to = {start: [start]}
diggers = [start]
while diggers:
    rank = -1 if sys.argv[4] in ("maze", "spiral", "snake", "zigzag") else random.randrange(len(diggers))
    here = diggers[rank]
    rock = [place for place in around(here) if place not in way_to]
    rock = [place for place in rock if sum(other in way_to for other in around(place)) == 1]
    if rock:
        dug = random.choice(rock)
        way_to[dug] = [*way_to[here], dug]
        diggers.append(dug)
    else:
        diggers.pop(rank)

route = max(way_to.values(), key=len)
if len(route) < 3:
    sys.exit()  # Too small: printing nothing leaves this one to dedale.

maze = dict.fromkeys(way_to, ".") | {start: "S", route[-1]: "E"}
doors = sorted(random.sample(range(1, len(route) - 1), min(random.randint(1, 3), len(route) - 2)))
for key, rank in zip(random.sample("abc", 3), doors, strict=False):
    door = route[rank]
    before = [place for place, way in way_to.items() if door not in way and maze[place] == "."]
    if before:
        maze[random.choice(before)], maze[door] = key, key.upper()

print(height, width)
for row in range(height):
    print("".join(maze.get((row, column), "#") for column in range(width)))
