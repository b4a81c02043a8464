# en: Look at the four neighbours of every passage. The grid itself is never changed.
# fr: On regarde les quatre voisines de chaque passage, sans jamais modifier la grille.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

width, height = map(int, input().split())
grid = [input() for _ in range(height)]


def is_passage(row: int, column: int) -> bool:
    # en: The bounds come first: in Python, index -1 is no error, it reads the other end of the list.
    # fr: Les bornes d'abord : en Python, l'indice -1 n'est pas une erreur, il lit l'autre bout de la liste.
    return 0 <= row < height and 0 <= column < width and grid[row][column] != "#"


def passages_around(row: int, column: int) -> int:
    count = 0
    for row_step, column_step in STEPS:
        if is_passage(row + row_step, column + column_step):
            count += 1
    return count


for row in range(height):
    line = ""
    for column in range(width):
        line += str(passages_around(row, column)) if is_passage(row, column) else "#"
    print(line)
