n = int(input())
notes = list(map(int, input().split()))
print(min(abs(notes[i] - notes[j]) for i in range(n) for j in range(i)))
