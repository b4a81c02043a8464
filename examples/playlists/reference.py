for _ in range(int(input())):
    input()
    last_played: dict[str, int] = {}
    start = longest = 0
    for place, song in enumerate(input().split(), 1):
        start = max(start, last_played.get(song, 0))
        last_played[song] = place
        longest = max(longest, place - start)
    print(longest)
