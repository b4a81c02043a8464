# verdict: wrong-answer
# mistake: walled-in-start
# Counts a step even when no side is open, so a walled-in start shows 1.
width, height = [int(i) for i in input().split()]
HEADINGS = {">": 1, "v": 1j, "<": -1, "^": -1j}
visits = {}
for y in range(height):
    for x, c in enumerate(input()):
        if c != "#":
            visits[complex(x, y)] = 0
        if c in HEADINGS:
            start, heading = complex(x, y), HEADINGS[c]
hand = 1j if input() == "R" else -1j

pos = start
while True:
    for turn in (hand, 1, -hand, -1):
        if pos + heading * turn in visits:
            heading *= turn
            pos += heading
            break
    visits[pos] += 1
    if pos == start:
        break

for y in range(height):
    print("".join(str(visits.get(complex(x, y), "#")) for x in range(width)))
