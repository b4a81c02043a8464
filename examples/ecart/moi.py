n = int(input())
notes = sorted(map(int, input().split()))
ecart = notes[-1] - notes[0]
for i in range(n - 2):
    ecart = min(ecart, notes[i + 1] - notes[i])
print(ecart)
