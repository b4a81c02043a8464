# en: One breadth-first search for the hunters, one to test a wait, and a binary search on the wait.
# fr: Un parcours en largeur pour les poursuivants, un autre pour tester une attente, et une dichotomie.
from collections import deque

NEVER = 10**9

size, speed = map(int, input().split())

# en: The map is one long string with a border of T: a neighbour is one addition away, and never outside.
# fr: La carte est une seule chaîne bordée de T : une addition donne une voisine, jamais hors de la carte.
width = size + 2
grid = "T" * width + "".join("T" + input() + "T" for _ in range(size)) + "T" * width
start = grid.index("M")
home = grid.index("D")


def spread_hunters() -> list[int]:
    # en: For each cell, the second at whose end the hunters take it. Blocked cells get 0, like the dens:
    # en: nobody may ever step there.
    # fr: Pour chaque case, la seconde à la fin de laquelle les poursuivants la prennent. Les obstacles
    # fr: valent 0, comme les repaires : personne ne peut jamais y entrer.
    arrival = [0 if kind in "TH" else NEVER for kind in grid]
    # en: Every den starts in the queue, so one search gives the distance to the nearest den.
    # fr: Tous les repaires sont dans la file au départ : un seul parcours donne la distance au plus proche.
    queue = deque(cell for cell, kind in enumerate(grid) if kind == "H")
    while queue:
        cell = queue.popleft()
        for neighbour in (cell - width, cell + 1, cell + width, cell - 1):
            if arrival[neighbour] == NEVER and neighbour != home:
                arrival[neighbour] = arrival[cell] + 1
                queue.append(neighbour)
    return arrival


def can_escape(wait: int, arrival: list[int]) -> bool:
    if arrival[start] <= wait:
        return False
    # en: A cell is safe until its deadline. Once reached, its deadline drops to 0: no second visit.
    # fr: Une case est sûre jusqu'à son échéance. Une fois atteinte, celle-ci passe à 0 : on n'y revient pas.
    deadline = arrival.copy()
    deadline[start] = 0
    # en: The search goes one step at a time: `layer` holds the cells first reached after `steps` steps.
    # fr: Le parcours avance pas à pas : `layer` contient les cases atteintes en `steps` pas, et pas moins.
    layer = [start]
    steps = 0
    while layer and deadline[home] != 0:
        steps += 1
        # en: Once this step is taken, the hunters have spread this many times.
        # fr: Une fois ce pas fait, les poursuivants ont avancé ce nombre de fois.
        elapsed = wait + steps // speed
        next_layer = []
        for cell in layer:
            for neighbour in (cell - width, cell + 1, cell + width, cell - 1):
                if elapsed < deadline[neighbour]:
                    deadline[neighbour] = 0
                    next_layer.append(neighbour)
        layer = next_layer
    return deadline[home] == 0


def longest_wait() -> int:
    arrival = spread_hunters()
    # en: Every wait up to `works` succeeds, and every wait from `fails` on is too long.
    # fr: Toute attente jusqu'à `works` réussit, et toute attente à partir de `fails` est trop longue.
    works, fails = -1, arrival[start]
    while fails - works > 1:
        wait = (works + fails) // 2
        if can_escape(wait, arrival):
            works = wait
        else:
            fails = wait
    return works


print(longest_wait())
