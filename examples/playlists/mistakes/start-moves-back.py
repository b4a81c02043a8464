# title.en: The start moves backwards
# hint.en: Your stretch holds a song twice. What happens to its start when a song comes back from long ago?
# title.fr: Le début recule
# hint.fr: Votre passage contient deux fois une chanson. Que devient son début quand une chanson revient de
#   loin ?

for _ in range(int(input())):
    input()
    last_played: dict[str, int] = {}
    start = longest = 0
    for place, song in enumerate(input().split(), 1):
        start = last_played.get(song, start)
        last_played[song] = place
        longest = max(longest, place - start)
    print(longest)
