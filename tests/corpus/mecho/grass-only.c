// verdict: wrong-answer
// mistake: hunters-skip-start
// The hunters spread to G cells only, never to M.
#include <stdio.h>
#include <string.h>

#define FAR 100000000
char map[802][803];
int bee[802][802], steps[802][802];
int qx[640005], qy[640005];
int n, s, sx, sy;
const int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, -1, 0, 1};

int try_wait(int t)
{
    int head = 0, tail = 1;
    if (bee[sx][sy] <= t)
        return 0;
    memset(steps, -1, sizeof steps);
    qx[0] = sx;
    qy[0] = sy;
    steps[sx][sy] = 0;
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (map[u][v] == 'D')
                return 1;
            if (map[u][v] == 'G' && steps[u][v] < 0 && t + (steps[x][y] + 1) / s < bee[u][v]) {
                steps[u][v] = steps[x][y] + 1;
                qx[tail] = u;
                qy[tail++] = v;
            }
        }
    }
    return 0;
}

int main(void)
{
    int head = 0, tail = 0;
    if (scanf("%d %d", &n, &s) != 2)
        return 1;
    for (int i = 1; i <= n; i++) {
        if (scanf("%s", map[i] + 1) != 1)
            return 1;
        for (int j = 1; j <= n; j++) {
            bee[i][j] = map[i][j] == 'H' ? 0 : FAR;
            if (map[i][j] == 'H') {
                qx[tail] = i;
                qy[tail++] = j;
            }
            if (map[i][j] == 'M') {
                sx = i;
                sy = j;
            }
        }
    }
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (map[u][v] == 'G' && bee[u][v] == FAR) {
                bee[u][v] = bee[x][y] + 1;
                qx[tail] = u;
                qy[tail++] = v;
            }
        }
    }
    int good = -1, bad = n * n;
    while (bad - good > 1) {
        int mid = (good + bad) / 2;
        if (try_wait(mid))
            good = mid;
        else
            bad = mid;
    }
    printf("%d\n", good);
    return 0;
}
