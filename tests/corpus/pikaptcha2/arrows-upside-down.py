# verdict: wrong-answer
# mistake: unmodelled
# Reads ^ as down and v as up; < and > are right.
class Walker:
    def __init__(self, x, y, arrow):
        self.x, self.y = x, y
        self.dx, self.dy = {">": (1, 0), "<": (-1, 0), "^": (0, 1), "v": (0, -1)}[arrow]

    def turn(self, side):
        if side == "R":
            self.dx, self.dy = -self.dy, self.dx
        else:
            self.dx, self.dy = self.dy, -self.dx

    def step(self, side):
        self.turn(side)
        for _ in range(4):
            if (self.x + self.dx, self.y + self.dy) in counts:
                self.x += self.dx
                self.y += self.dy
                return True
            self.turn("L" if side == "R" else "R")
        return False


width, height = map(int, input().split())
counts = {}
for y in range(height):
    for x, char in enumerate(input()):
        if char != "#":
            counts[x, y] = 0
        if char in "<>^v":
            pika = Walker(x, y, char)
            start = (x, y)
side = input()

while pika.step(side):
    counts[pika.x, pika.y] += 1
    if (pika.x, pika.y) == start:
        break

for y in range(height):
    print(*(counts.get((x, y), "#") for x in range(width)), sep="")
