# verdict: wrong-answer
# mistake: index-wraps
# Looks left of the first leg too, where a negative index finds the last connector.
w, h = map(int, input().split())
names = input().split()
current = names[:]
for _ in range(h - 2):
    line = input()
    for i in range(len(names)):
        if line[3 * i - 2] == "-":
            current[i - 1], current[i] = current[i], current[i - 1]
ends = input().split()

for name in names:
    print(name + ends[current.index(name)])
