size = int(input())

# en: grid[row][column] is 0 (a passage), # (a wall) or the start: ^, >, v or <.
# en: The six faces are stacked: counting from 0, row r of face f is grid[f * size + r].
# fr: grid[row][column] vaut 0 (un passage), # (un mur) ou le départ : ^, >, v ou <.
# fr: Les six faces sont empilées : en comptant depuis 0, la ligne r de la face f est grid[f * size + r].
grid = [input() for _ in range(6 * size)]

# en: The hand kept on the wall: L (left) or R (right).
# fr: La main qui suit le mur : L (gauche) ou R (droite).
hand = input()

# en: Your turn: print the grid, each passage replaced by the times it was stepped into.
# fr: À vous : affichez la grille en remplaçant chaque passage par le nombre de fois où l'on y entre.
