# verdict: wrong-answer
# mistake: ignores-speed
# Reads S and never uses it: the runner takes one step a second.
import sys


def main():
    data = sys.stdin.read().split()
    n, s = int(data[0]), int(data[1])
    print("size", n, "speed", s, file=sys.stderr)
    w = n + 1
    cells = "T".join(data[2:]) + "T" * (w + 1)
    start = cells.find("M")

    danger = [10**9] * len(cells)
    front = [p for p, c in enumerate(cells) if c == "H"]
    second = 0
    while front:
        second += 1
        new = []
        for p in front:
            for q in (p - 1, p + 1, p - w, p + w):
                if cells[q] in "GM" and danger[q] > second:
                    danger[q] = second
                    new.append(q)
        front = new

    def works(wait):
        front, seen, steps = [start], {start}, 0
        while front:
            steps += 1
            new = []
            for p in front:
                for q in (p - 1, p + 1, p - w, p + w):
                    if cells[q] == "D":
                        return True
                    if cells[q] == "G" and q not in seen and wait + steps < danger[q]:
                        seen.add(q)
                        new.append(q)
            front = new
        return False

    a, b = 0, danger[start]
    while a < b:
        m = (a + b) // 2
        if works(m):
            a = m + 1
        else:
            b = m
    print(a - 1)


main()
