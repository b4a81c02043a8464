wants_path = int(input())
rows, columns = map(int, input().split())

# en: grid[row][column] is "." (ice) or "#" (a wall).
# fr: grid[row][column] vaut "." (de la glace) ou "#" (un mur).
grid = [input() for _ in range(rows)]

# en: Your turn: print the fewest moves and, if wants_path is 1, their letters (G, D, H, B).
# fr: À vous : affichez le nombre minimal de coups et, si wants_path vaut 1, leurs lettres (G, D, H, B).
