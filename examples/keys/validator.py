"""What puzzle.toml cannot say: the exit can be reached."""

import sys

height, width = map(int, input().split())
maze = {(row, column): cell for row in range(height) for column, cell in enumerate(input())}


def within_reach(passable: set[str]) -> set[str]:
    """The kinds of cell that can be reached by stepping on `passable` ones alone."""
    queue = [place for place, cell in maze.items() if cell == "S"]
    seen = set(queue)
    for row, column in queue:
        for place in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if maze.get(place) in passable and place not in seen:
                seen.add(place)
                queue.append(place)
    return {maze[place] for place in seen}


passable = set(".SEabc")
while "E" not in (found := within_reach(passable)):
    opened = {key.upper() for key in found & set("abc")} - passable
    if not opened:
        print("en: the exit cannot be reached")
        print("fr: la sortie est inaccessible")
        sys.exit(1)
    passable |= opened
