#include <stdio.h>

char g[505][505];
int d[505][505], q[250005];

int main() {
    int n, m, a = 0, b = 0, dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    d[0][0] = 1;
    q[b++] = 0;
    while (a < b) {
        int y = q[a] / m, x = q[a] % m, k = g[y][x] - '0';
        a++;
        for (int t = 0; t < 4; t++) {
            int Y = y + k * dy[t], X = x + k * dx[t];
            if (Y < 0 || X < 0 || Y >= n || X >= m || d[Y][X]) continue;
            d[Y][X] = d[y][x] + 1;
            q[b++] = Y * m + X;
        }
    }
    printf("%d\n", d[n - 1][m - 1] - 1);
}
