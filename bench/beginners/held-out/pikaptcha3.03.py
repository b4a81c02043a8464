width, height = map(int, input().split())
band = [[c for c in input()] for _ in range(height)]
hand = input()
STEP = {"^": (0, -1), ">": (1, 0), "v": (0, 1), "<": (-1, 0)}
CHOICES = {
    "L": {"^": "<^>v", ">": "^>v<", "v": ">v<^", "<": "v<^>"},
    "R": {"^": ">^<v", ">": "v>^<", "v": "<v>^", "<": "^<v>"},
}

for j in range(height):
    for i in range(width):
        if band[j][i] in STEP:
            first = (i, j, band[j][i])
        if band[j][i] != "#":
            band[j][i] = 0

x, y, face = first
steps = 0
while steps == 0 or (x, y, face) != first:
    steps += 1
    for arrow in CHOICES[hand][face]:
        i = x + STEP[arrow][0]
        j = y + STEP[arrow][1]
        i = i % width
        j = j % height
        if band[j][i] != "#":
            x, y, face = i, j, arrow
            band[y][x] += 1
            break
    if steps > 4 * width * height:
        break

for line in band:
    print("".join(str(v) for v in line))
