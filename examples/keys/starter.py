height, width = map(int, input().split())
maze = [input() for _ in range(height)]

# en: Print a shortest route, such as RRDL.
# fr: Affichez un plus court chemin, comme RRDL.
