# title.en: An index of -1 wraps round
# hint.en: Your program joins land on opposite edges of the chart. In Python, what is `chart[-1]`?
# title.fr: Un indice -1 fait le tour
# hint.fr: Votre programme relie des terres situées sur des bords opposés de la carte. En Python, que vaut
#   `carte[-1]` ?

height, width = map(int, input().split())
chart = [list(input()) for _ in range(height)]

islands = 0
for first_row in range(height):
    for first_column in range(width):
        islands += chart[first_row][first_column] == "#"
        sinking = [(first_row, first_column)]
        while sinking:
            row, column = sinking.pop()
            if -height <= row < height and -width <= column < width and chart[row][column] == "#":
                chart[row][column] = "~"
                sinking += [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
print(islands)
