# verdict: crash
# mistake: reads-past-end
# Reads one line more than the input has.
w, h = map(int, input().split())
passages = set()
y = 0
while y <= h:
    for x, c in enumerate(input()):
        if c == "0":
            passages.add((x, y))
    y += 1

for y in range(h):
    out = []
    for x in range(w):
        near = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        out.append(str(len(near & passages)) if (x, y) in passages else "#")
    print("".join(out))
