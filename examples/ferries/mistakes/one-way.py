# title.en: Ferries go one way only
# hint.en: Your program takes a ferry only in the order in which the input names its islands.
# title.fr: Les bacs ne vont que dans un sens
# hint.fr: Votre programme ne prend un bac que dans l'ordre où l'entrée nomme ses deux îles.

from collections import deque

islands, ferries = map(int, input().split())
neighbours: list[list[int]] = [[] for _ in range(islands + 1)]
for _ in range(ferries):
    a, b = map(int, input().split())
    neighbours[a].append(b)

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
