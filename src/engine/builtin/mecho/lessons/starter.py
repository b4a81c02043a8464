size, speed = map(int, input().split())

# en: grid[row][column] is T (blocked), G (open), M (the runner), D (home) or H (a den).
# fr: grid[row][column] vaut T (obstacle), G (libre), M (le fuyard), D (la maison) ou H (un repaire).
grid = [input() for _ in range(size)]

# en: Your turn: print the longest wait that still lets the runner get home, or -1.
# fr: À vous : affichez la plus longue attente qui permet encore au fuyard de rentrer, ou -1.
