n, speed = map(int, input().split())
width = n + 1
border = "T" * width
forest = border + "".join(input() + "T" for _ in range(n)) + border
start, moves = forest.index("M"), (-1, 1, -width, width)

bees = [0 if x == "H" else -1 for x in forest]
swarm = [cell for cell, x in enumerate(forest) if x == "H"]
for cell in swarm:
    for move in moves:
        if bees[cell + move] < 0 and forest[cell + move] in "GM":
            bees[cell + move] = bees[cell] + 1
            swarm.append(cell + move)


def escapes(wait: int) -> bool:
    seen = [False] * len(forest)
    queue = [(start, 0)]
    for cell, steps in queue:
        time = wait + (steps + 1) // speed
        for move in moves:
            other = cell + move
            if forest[other] == "D":
                return True
            if not seen[other] and time <= bees[other]:
                seen[other] = True
                queue.append((other, steps + 1))
    return False


works, fails = -1, bees[start]
while fails - works > 1:
    wait = (works + fails) // 2
    if escapes(wait):
        works = wait
    else:
        fails = wait
print(works)
