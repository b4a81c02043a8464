islands, count = map(int, input().split())
ferries = [tuple(map(int, input().split())) for _ in range(count)]

# en: Print the islands on a shortest way, or -1.
# fr: Affichez les îles d'un plus court trajet, ou -1.
