import heapq

n, s = [int(x) for x in input().split()]
cells = {}
for i in range(n):
    row = input()
    for j in range(n):
        if row[j] != "T":
            cells[i, j] = row[j]


def neighbours(p):
    i, j = p
    return [q for q in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)] if q in cells]


arrival = {p: 0 for p in cells if cells[p] == "H"}
front = list(arrival)
minute = 0
while front:
    minute += 1
    new_front = []
    for p in front:
        for q in neighbours(p):
            if q not in arrival and cells[q] != "D":
                arrival[q] = minute
                new_front.append(q)
    front = new_front

# going back from home: the last step at which each cell may be reached
home = [p for p in cells if cells[p] == "D"][0]
latest = {}
heap = [(-10 ** 12, home)]
while heap:
    value, p = heapq.heappop(heap)
    if p in latest:
        continue
    latest[p] = -value
    for q in neighbours(p):
        limit = arrival.get(q, 10 ** 8) * s - 1
        heapq.heappush(heap, (-max(limit, latest[p] - 1), q))

start = [p for p in cells if cells[p] == "M"][0]
print(max(-1, latest[start] // s))
