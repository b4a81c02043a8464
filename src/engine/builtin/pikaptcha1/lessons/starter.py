width, height = map(int, input().split())

# en: grid[row][column] is "0" (a passage) or "#" (a wall).
# fr: grid[row][column] vaut "0" (un passage) ou "#" (un mur).
grid = [input() for _ in range(height)]

# en: Your turn: print the grid, each passage replaced by its number of adjacent passages.
# fr: À vous : affichez la grille en remplaçant chaque passage par son nombre de passages voisins.
