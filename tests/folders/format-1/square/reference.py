print(sum(int(input()[rank]) for rank in range(int(input()))))
