# verdict: wrong-answer
# mistake: assumes-label-kind
# Finds the top labels with isalnum, and skips those that are punctuation.
width, height = map(int, input().split())
rows = [input() for _ in range(height)]


def follow(x):
    for row in rows[1:-1]:
        if row[x + 1 : x + 3] == "--":
            x += 3
        elif x > 0 and row[x - 2 : x] == "--":
            x -= 3
    return rows[-1][x]


for x in range(width):
    if rows[0][x].isalnum():
        print(rows[0][x] + follow(x))
