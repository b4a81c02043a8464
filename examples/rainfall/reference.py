from itertools import accumulate

days, questions = map(int, input().split())
total = [0, *accumulate(map(int, input().split()))]
for _ in range(questions):
    first, last = map(int, input().split())
    print(total[last] - total[first - 1])
