n = int(input())
numbers = list(map(int, input().split()))

best = 0
current = 0
for number in numbers:
    current = max(number, current + number)
    best = max(best, current)
print(best)
