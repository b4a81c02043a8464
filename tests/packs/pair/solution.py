n = int(input())
a = list(map(int, input().split()))
ranked = sorted(range(n), key=a.__getitem__)
print(ranked[-1] + 1, ranked[0] + 1)
