# verdict: wrong-answer
# mistake: unmodelled
# The runner's search pops the newest cell, so cells are marked with too many steps.
from collections import deque

n, s = [int(x) for x in input().split()]
forest = ["T" * (n + 2)] + ["T" + input() + "T" for _ in range(n)] + ["T" * (n + 2)]
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def find_all(letter):
    return [(r, c) for r in range(n + 2) for c in range(n + 2) if forest[r][c] == letter]


bear = find_all("M")[0]
bee_time = {hive: 0 for hive in find_all("H")}
todo = deque(bee_time)
while todo:
    r, c = todo.popleft()
    for dr, dc in MOVES:
        if forest[r + dr][c + dc] in "GM" and (r + dr, c + dc) not in bee_time:
            bee_time[r + dr, c + dc] = bee_time[r, c] + 1
            todo.append((r + dr, c + dc))


def safe(wait):
    visited = {bear}
    todo = deque([(bear, 0)])
    while todo:
        (r, c), steps = todo.pop()
        for dr, dc in MOVES:
            cell = (r + dr, c + dc)
            if forest[r + dr][c + dc] == "D":
                return True
            in_time = wait + (steps + 1) // s < bee_time.get(cell, 10**9)
            if forest[r + dr][c + dc] == "G" and cell not in visited and in_time:
                visited.add(cell)
                todo.append((cell, steps + 1))
    return False


answer = -1
left, right = 0, bee_time[bear] - 1
while left <= right:
    middle = (left + right) // 2
    if safe(middle):
        answer = middle
        left = middle + 1
    else:
        right = middle - 1
print(answer)
