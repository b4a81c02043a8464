for _ in range(int(input())):
    length = int(input())
    songs = list(map(int, input().split()))
    # en: Print the length of the longest stretch without a repeated song.
    # fr: Affichez la longueur du plus long passage sans chanson répétée.
