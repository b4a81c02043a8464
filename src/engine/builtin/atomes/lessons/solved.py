# en: A breadth-first search over the cells where the atom can come to rest.
# fr: Un parcours en largeur sur les cases où l'atome peut s'arrêter.
from collections import deque

wants_path = int(input())
rows, columns = map(int, input().split())

# en: The map is one long string with a border of walls, so the edge stops a slide like any wall.
# fr: La carte est une seule chaîne bordée de murs : le bord arrête une glissade comme tout autre mur.
width = columns + 2
grid = "#" * width + "".join("#" + input() + "#" for _ in range(rows)) + "#" * width
start = width + 1
goal = rows * width + columns


def slide_ends(offset: int) -> list[int]:
    # en: For each cell, where a slide ends when each cell of it adds `offset` to the position.
    # fr: Pour chaque case, la fin de la glissade qui ajoute `offset` à la position à chaque case parcourue.
    ends = [0] * len(grid)
    # en: Sweep against the slide, so that the next cell's answer is already known.
    # fr: On balaie à contre-sens : la réponse de la case suivante est ainsi déjà connue.
    cells = range(len(grid))
    for cell in cells if offset < 0 else reversed(cells):
        if grid[cell] != "#":
            ends[cell] = cell if grid[cell + offset] == "#" else ends[cell + offset]
    return ends


def shortest_path() -> str:
    moves = {"G": slide_ends(-1), "D": slide_ends(1), "H": slide_ends(-width), "B": slide_ends(width)}

    # en: For each resting cell reached, the cell and the move that first led there.
    # fr: Pour chaque case d'arrêt atteinte, la case et le coup qui y ont mené en premier.
    previous = {start: (start, "")}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for letter, ends in moves.items():
            end = ends[cell]
            if end not in previous:
                previous[end] = (cell, letter)
                queue.append(end)

    # en: Going back from the exit gives the moves from last to first.
    # fr: En remontant depuis la sortie, on obtient les coups du dernier au premier.
    letters = []
    cell = goal
    while cell != start:
        cell, letter = previous[cell]
        letters.append(letter)
    return "".join(reversed(letters))


path = shortest_path()
print(len(path))
if wants_path == 1:
    print(path)
