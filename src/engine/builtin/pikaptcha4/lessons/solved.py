# en: Play the walk step by step. Only `ahead` knows that the maze is a cube.
# fr: On simule la marche pas à pas. Seule `ahead` sait que le labyrinthe est un cube.

# en: Headings are numbered clockwise, so adding 1 turns right, 2 turns back and 3 turns left.
# fr: Les directions vont dans le sens horaire : ajouter 1 tourne à droite, 2 fait demi-tour, 3 à gauche.
ARROWS = "^>v<"
ROW_STEP = [-1, 0, 1, 0]
COLUMN_STEP = [0, 1, 0, -1]

# en: The hand's side first, then ahead, then the other side, then behind.
# fr: D'abord le côté de la main, puis tout droit, puis l'autre côté, puis derrière.
TURNS = {"L": [3, 0, 1, 2], "R": [1, 0, 3, 2]}

# en: For each face (from 0) and heading: the face beyond that edge, and the quarter turns to the
# en: right that the walker seems to make on the drawing when crossing it.
# fr: Pour chaque face (depuis 0) et chaque direction : la face derrière ce bord, et les quarts de tour
# fr: à droite que le marcheur semble faire sur le dessin en le franchissant.
NEXT_FACE = [[5, 3, 2, 1], [0, 2, 4, 5], [0, 3, 4, 1], [0, 5, 4, 2], [2, 3, 5, 1], [4, 3, 0, 1]]
QUARTERS = [[0, 1, 0, 3], [1, 0, 3, 2], [0, 0, 0, 0], [3, 2, 1, 0], [0, 3, 0, 1], [0, 2, 0, 2]]

size = int(input())
# en: The six faces are stacked: counting from 0, row r of face f is grid[f * size + r].
# fr: Les six faces sont empilées : en comptant depuis 0, la ligne r de la face f est grid[f * size + r].
grid = [input() for _ in range(6 * size)]
hand = input()


def ahead(grid_row: int, column: int, heading: int) -> tuple[int, int, int]:
    face = grid_row // size
    row = grid_row % size + ROW_STEP[heading]
    column += COLUMN_STEP[heading]
    if not (0 <= row < size and 0 <= column < size):
        # en: Enter the next face as if it lay flat beside this one, then turn it upright.
        # fr: On entre dans la face voisine comme si elle était posée à côté, puis on la redresse.
        row, column = row % size, column % size
        quarters = QUARTERS[face][heading]
        face = NEXT_FACE[face][heading]
        for _ in range(quarters):
            row, column = column, size - 1 - row
        heading = (heading + quarters) % 4
    return face * size + row, column, heading


def step(row: int, column: int, heading: int) -> tuple[int, int, int]:
    for turn in TURNS[hand]:
        next_row, next_column, next_heading = ahead(row, column, (heading + turn) % 4)
        if grid[next_row][next_column] != "#":
            return next_row, next_column, next_heading
    # en: A walker who is walled in stays where it is.
    # fr: Un marcheur emmuré reste sur place.
    return row, column, heading


for row in range(6 * size):
    for column in range(size):
        if grid[row][column] in ARROWS:
            start = (row, column, ARROWS.index(grid[row][column]))

visits = [[0] * size for _ in range(6 * size)]
walker = step(*start)
# en: If the first step changes nothing, there is no walk to count.
# fr: Si le premier pas ne change rien, il n'y a aucune marche à compter.
walking = walker != start
while walking:
    row, column, heading = walker
    visits[row][column] += 1
    walking = (row, column) != (start[0], start[1])
    walker = step(row, column, heading)

for row in range(6 * size):
    print("".join("#" if grid[row][column] == "#" else str(visits[row][column]) for column in range(size)))
