# en: Play the walk step by step. A list of turns, tried in order, replaces all the cases.
# fr: On simule la marche. Une liste de virages, essayés dans l'ordre, remplace tous les cas.

# en: Headings are numbered clockwise, so adding 1 turns right, 2 turns back and 3 turns left.
# fr: Les directions vont dans le sens horaire : ajouter 1 tourne à droite, 2 fait demi-tour, 3 à gauche.
ARROWS = "^>v<"
ROW_STEP = [-1, 0, 1, 0]
COLUMN_STEP = [0, 1, 0, -1]

# en: The hand's side first, then ahead, then the other side, then behind.
# fr: D'abord le côté de la main, puis tout droit, puis l'autre côté, puis derrière.
TURNS = {"L": [3, 0, 1, 2], "R": [1, 0, 3, 2]}

width, height = map(int, input().split())
grid = [input() for _ in range(height)]
hand = input()


def ahead(row: int, column: int, heading: int) -> tuple[int, int, int]:
    return row + ROW_STEP[heading], column + COLUMN_STEP[heading], heading


def is_passage(row: int, column: int) -> bool:
    return 0 <= row < height and 0 <= column < width and grid[row][column] != "#"


def step(row: int, column: int, heading: int) -> tuple[int, int, int]:
    for turn in TURNS[hand]:
        next_row, next_column, next_heading = ahead(row, column, (heading + turn) % 4)
        if is_passage(next_row, next_column):
            return next_row, next_column, next_heading
    # en: A walker who is walled in stays where it is.
    # fr: Un marcheur emmuré reste sur place.
    return row, column, heading


for row in range(height):
    for column in range(width):
        if grid[row][column] in ARROWS:
            start = (row, column, ARROWS.index(grid[row][column]))

visits = [[0] * width for _ in range(height)]
walker = step(*start)
# en: If the first step changes nothing, there is no walk to count.
# fr: Si le premier pas ne change rien, il n'y a aucune marche à compter.
walking = walker != start
while walking:
    row, column, heading = walker
    visits[row][column] += 1
    walking = (row, column) != (start[0], start[1])
    walker = step(row, column, heading)

for row in range(height):
    print("".join("#" if grid[row][column] == "#" else str(visits[row][column]) for column in range(width)))
