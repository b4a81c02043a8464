// verdict: accepted
#include <stdio.h>

#define MAX 1000
static char g[MAX][MAX + 1], how[MAX * MAX], path[MAX * MAX + 1];
static int stop[MAX * MAX][4], from[MAX * MAX], queue[MAX * MAX];

int main(void)
{
    int flag, L, C;
    if (scanf("%d %d %d", &flag, &L, &C) != 3)
        return 1;
    for (int i = 0; i < L; i++)
        if (scanf("%1000s", g[i]) != 1)
            return 1;

    for (int p = 0; p < L * C; p++) {
        int i = p / C, j = p % C;
        stop[p][0] = j > 0 && g[i][j - 1] == '.' ? stop[p - 1][0] : p;
        stop[p][1] = i > 0 && g[i - 1][j] == '.' ? stop[p - C][1] : p;
    }
    for (int p = L * C - 1; p >= 0; p--) {
        int i = p / C, j = p % C;
        stop[p][2] = j < C - 1 && g[i][j + 1] == '.' ? stop[p + 1][2] : p;
        stop[p][3] = i < L - 1 && g[i + 1][j] == '.' ? stop[p + C][3] : p;
    }

    int size = 1;
    how[0] = '*';
    for (int k = 0; k < size; k++)
        for (int d = 0; d < 4; d++) {
            int p = stop[queue[k]][d];
            if (!how[p]) {
                how[p] = "GHDB"[d];
                from[p] = queue[k];
                queue[size++] = p;
            }
        }

    int first = MAX * MAX;
    for (int p = L * C - 1; p != 0; p = from[p])
        path[--first] = how[p];
    printf("%d\n", MAX * MAX - first);
    if (flag)
        puts(path + first);
    return 0;
}
