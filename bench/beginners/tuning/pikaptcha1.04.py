W, H = map(int, input().split())
# a border of walls all around
cells = [["#"] * (W + 2)] * (H + 2)
for i in range(1, H + 1):
    text = input()
    for j in range(1, W + 1):
        cells[i][j] = text[j - 1]

for i in range(1, H + 1):
    for j in range(1, W + 1):
        if cells[i][j] == "#":
            print("#", end="")
        else:
            around = [cells[i - 1][j], cells[i + 1][j], cells[i][j - 1], cells[i][j + 1]]
            print(around.count("0"), end="")
    print()
