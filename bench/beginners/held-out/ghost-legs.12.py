w, h = map(int, input().split())
top = input().split()
current = top[:]
for _ in range(h - 2):
    s = input()
    p = s.find("--")
    if p != -1:
        left = p // 3
        tmp = current[left]
        current[left] = current[left + 1]
        current[left + 1] = tmp
bottom = input().split()
answer = dict(zip(current, bottom))
for t in top:
    print(f"{t}{answer[t]}")
