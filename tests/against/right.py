"""The largest sum of a run of neighbours, in one pass."""

input()
a = list(map(int, input().split()))
best, ending_here = a[0], 0
for value in a:
    ending_here = max(ending_here + value, value)
    best = max(best, ending_here)
print(best)
