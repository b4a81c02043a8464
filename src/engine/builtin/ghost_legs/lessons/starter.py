width, height = map(int, input().split())

# en: lines[0] holds the top labels and lines[-1] the bottom ones; the legs are in columns 0, 3, 6...
# fr: lines[0] porte les étiquettes du haut, lines[-1] celles du bas ; les montants sont en 0, 3, 6...
lines = [input() for _ in range(height)]

# en: Your turn: for each top label, print that label and the bottom label that it leads to.
# fr: À vous : pour chaque étiquette du haut, affichez-la, suivie de celle du bas où elle mène.
