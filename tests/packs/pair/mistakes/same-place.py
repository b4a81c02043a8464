# title: The same place twice
# hint: What if all the numbers are equal?
n = int(input())
a = list(map(int, input().split()))
print(a.index(max(a)) + 1, a.index(min(a)) + 1)
