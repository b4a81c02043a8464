n = int(input())
numbers = list(map(int, input().split()))

sums = []
for start in range(n):
    for end in range(start + 1, n + 1):
        sums.append(sum(numbers[start:end]))
print(max(sums))
