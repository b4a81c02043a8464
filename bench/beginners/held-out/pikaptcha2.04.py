class Walker:
    def __init__(self, x, y, dx, dy):
        self.x = x
        self.y = y
        self.dx = dx
        self.dy = dy

    def turn(self, hand):
        if hand == "R":
            self.dx, self.dy = -self.dy, self.dx
        else:
            self.dx, self.dy = self.dy, -self.dx

    def ahead(self):
        return (self.x + self.dx, self.y + self.dy)


width, height = map(int, input().split())
arrows = {">": (1, 0), "<": (-1, 0), "^": (0, -1), "v": (0, 1)}
count = {}
for y in range(height):
    for x, ch in enumerate(input()):
        if ch != "#":
            count[(x, y)] = 0
        if ch in arrows:
            pika = Walker(x, y, *arrows[ch])
            home = (x, y)
hand = input()
other = "L" if hand == "R" else "R"

while True:
    pika.turn(hand)
    while pika.ahead() not in count:
        pika.turn(other)
    pika.x, pika.y = pika.ahead()
    count[(pika.x, pika.y)] += 1
    if (pika.x, pika.y) == home:
        break

for y in range(height):
    print("".join(str(count.get((x, y), "#")) for x in range(width)))
