# title.en: One playlist spills into the next
# hint.en: Your program is right on each playlist alone. Which variable keeps its value from one to the next?
# title.fr: Une playlist déborde sur la suivante
# hint.fr: Votre programme est juste sur chaque playlist isolée. Quelle variable garde sa valeur de l'une à
#   l'autre ?

longest = 0
for _ in range(int(input())):
    input()
    last_played: dict[str, int] = {}
    start = 0
    for place, song in enumerate(input().split(), 1):
        start = max(start, last_played.get(song, 0))
        last_played[song] = place
        longest = max(longest, place - start)
    print(longest)
