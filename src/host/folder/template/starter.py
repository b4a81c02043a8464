height, width = map(int, input().split())
grid = [input() for _ in range(height)]

# en: Print the number of coins that can be reached.
# fr: Affichez le nombre de pièces accessibles.
