from collections import deque

n, speed = map(int, input().split())
forest = {(r, c): x for r in range(n) for c, x in enumerate(input())}
start = next(cell for cell in forest if forest[cell] == "M")


def around(cell: tuple[int, int]) -> list[tuple[int, int]]:
    r, c = cell
    near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [other for other in near if forest.get(other, "T") != "T"]


bees = {cell: 0 for cell in forest if forest[cell] == "H"}
queue = deque(bees)
while queue:
    cell = queue.popleft()
    for other in around(cell):
        if forest[other] != "D" and other not in bees:
            bees[other] = bees[cell] + 1
            queue.append(other)


def escapes(wait: int) -> bool:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for other in around(cell):
            if forest[other] == "D":
                return True
            time = wait + (steps[cell] + 1) // speed
            if other not in steps and time <= bees[other]:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return False


works, fails = -1, bees[start]
while fails - works > 1:
    wait = (works + fails) // 2
    if escapes(wait):
        works = wait
    else:
        fails = wait
print(works)
