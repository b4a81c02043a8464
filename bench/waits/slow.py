"""Mecho, right but slow: it tries every wait in turn."""

from collections import deque
from collections.abc import Iterator

size, speed = map(int, input().split())
rows = [input() for _ in range(size)]
cells = [(y, x) for y in range(size) for x in range(size)]


def around(y: int, x: int, allowed: str) -> Iterator[tuple[int, int]]:
    for b, a in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if 0 <= b < size and 0 <= a < size and rows[b][a] in allowed:
            yield b, a


bees = {(y, x): 0 for y, x in cells if rows[y][x] == "H"}
swarm = deque(bees)
while swarm:
    cell = swarm.popleft()
    for other in around(*cell, "GM"):
        if other not in bees:
            bees[other] = bees[cell] + 1
            swarm.append(other)
start = next((y, x) for y, x in cells if rows[y][x] == "M")


def escapes(wait: int) -> bool:
    steps, queue = {start: 0}, deque([start] if wait < bees[start] else [])
    while queue:
        here = queue.popleft()
        for y, x in around(*here, "GD"):
            if rows[y][x] == "D":
                return True
            if (y, x) not in steps and wait + (steps[here] + 1) // speed < bees.get((y, x), 10**9):
                steps[y, x] = steps[here] + 1
                queue.append((y, x))
    return False


longest = -1
while escapes(longest + 1):
    longest += 1
print(longest)
