height, width = map(int, input().split())
chart = [list(input()) for _ in range(height)]

# en: Print the number of islands.
# fr: Affichez le nombre d'îles.
