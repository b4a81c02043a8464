W, H = map(int, input().split())
strip = [list(input()) for _ in range(H)]
side = input()
vectors = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def neighbour(x, y, d):
    x += vectors[d][0]
    y += vectors[d][1]
    if y < 0 or y > H:
        x += W // 2
    return x % W, y % H


for y in range(H):
    for x in range(W):
        if strip[y][x] in ">v<^":
            origin = (x, y)
            d = ">v<^".index(strip[y][x])
            strip[y][x] = "0"

x, y = origin
while True:
    for t in ((1, 0, -1, 2) if side == "R" else (-1, 0, 1, 2)):
        nx, ny = neighbour(x, y, (d + t) % 4)
        if strip[ny][nx] != "#":
            d = (d + t) % 4
            x, y = nx, ny
            strip[y][x] = str(int(strip[y][x]) + 1)
            break
    if (x, y) == origin:
        break
for row in strip:
    print("".join(row))
