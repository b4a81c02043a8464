def solve(grid, n, m):
    level = [(0, 0, "")]
    visited = {(0, 0)}
    while level:
        following = []
        for x, y, path in level:
            if x == n - 1 and y == m - 1:
                return path
            a = x
            while a > 0 and grid[a - 1][y] == ".":
                a -= 1
            b = x
            while b < n - 1 and grid[b + 1][y] == ".":
                b += 1
            c = y
            while c > 0 and grid[x][c - 1] == ".":
                c -= 1
            d = y
            while d < n - 1 and grid[x][d + 1] == ".":
                d += 1
            for i, j, k in [(a, y, "H"), (b, y, "B"), (x, c, "G"), (x, d, "D")]:
                if (i, j) not in visited:
                    visited.add((i, j))
                    following.append((i, j, path + k))
        level = following
    return ""


part = input()
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
best = solve(grid, n, m)
print(len(best))
if part == "1":
    print(best)
