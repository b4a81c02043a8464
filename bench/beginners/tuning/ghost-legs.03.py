W, H = [int(x) for x in input().split()]
names = input().split()
position = {}
for i in range(len(names)):
    position[names[i]] = i * 3

for i in range(H - 2):
    line = " " + input() + " "
    for name in position:
        p = position[name]
        if line[p] == "-":
            position[name] = p - 3
        elif line[p + 2] == "-":
            position[name] = p + 3

last = input()
for name in sorted(position):
    print(name + last[position[name]])
