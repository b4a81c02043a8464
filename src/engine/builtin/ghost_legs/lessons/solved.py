# en: Follow each label down its leg, crossing every connector on the way.
# fr: On suit chaque étiquette le long de son montant, en traversant chaque barreau rencontré.
width, height = map(int, input().split())
lines = [input() for _ in range(height)]

for top in range(0, width, 3):
    column = top
    for line in lines[1:-1]:
        # en: The `elif` matters: with a second `if`, we would cross the same connector straight back.
        # fr: Le `elif` compte : avec un second `if`, on retraverserait aussitôt le même barreau.
        if column > 0 and line[column - 1] == "-":
            column -= 3
        elif column + 1 < width and line[column + 1] == "-":
            column += 3
    print(lines[0][top] + lines[-1][column])
