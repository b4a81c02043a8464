# verdict: wrong-answer
# mistake: unmodelled
# An elif skips the cell below whenever the cell above is a passage.
width, height = map(int, input().split())
lines = [input() for _ in range(height)]

for i, line in enumerate(lines):
    result = ""
    for j, char in enumerate(line):
        ways = []
        if j > 0 and line[j - 1] == "0":
            ways.append("left")
        if j < width - 1 and line[j + 1] == "0":
            ways.append("right")
        if i > 0 and lines[i - 1][j] == "0":
            ways.append("up")
        elif i < height - 1 and lines[i + 1][j] == "0":
            ways.append("down")
        result += "#" if char == "#" else str(len(ways))
    print(result)
