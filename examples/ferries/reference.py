from collections import deque

islands, ferries = map(int, input().split())
neighbours: list[list[int]] = [[] for _ in range(islands + 1)]
for _ in range(ferries):
    a, b = map(int, input().split())
    neighbours[a].append(b)
    neighbours[b].append(a)

came_from = {1: 0}
waiting = deque([1])
while waiting:
    island = waiting.popleft()
    for neighbour in neighbours[island]:
        if neighbour not in came_from:
            came_from[neighbour] = island
            waiting.append(neighbour)

way = [islands] if islands in came_from else [-1]
while way[-1] > 1:
    way.append(came_from[way[-1]])
print(*reversed(way))
