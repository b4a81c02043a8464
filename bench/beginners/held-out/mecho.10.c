#include <stdio.h>

#define MAX 802
#define LOIN 100000000

char g[MAX][MAX];
int ruche[MAX][MAX], pas[MAX][MAX];
int qx[MAX * MAX], qy[MAX * MAX];
int n, s, ox, oy;
int ex[] = {-1, 1, 0, 0};
int ey[] = {0, 0, -1, -1};

int essai(int t)
{
    int a = 0, b = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            pas[i][j] = -1;
    pas[ox][oy] = 0;
    qx[b] = ox; qy[b++] = oy;
    while (a < b) {
        int x = qx[a], y = qy[a++];
        for (int k = 0; k < 4; k++) {
            int u = x + ex[k], v = y + ey[k];
            if (g[u][v] == 'D')
                return 1;
            if (g[u][v] == 'G' && pas[u][v] < 0 && t + (pas[x][y] + 1) / s < ruche[u][v]) {
                pas[u][v] = pas[x][y] + 1;
                qx[b] = u; qy[b++] = v;
            }
        }
    }
    return 0;
}

int main(void)
{
    int a = 0, b = 0;
    scanf("%d %d", &n, &s);
    for (int i = 1; i <= n; i++) {
        scanf("%s", &g[i][1]);
        for (int j = 1; j <= n; j++) {
            ruche[i][j] = LOIN;
            if (g[i][j] == 'M') { ox = i; oy = j; g[i][j] = 'G'; }
            if (g[i][j] == 'H') { ruche[i][j] = 0; qx[b] = i; qy[b++] = j; }
        }
    }
    while (a < b) {
        int x = qx[a], y = qy[a++];
        for (int k = 0; k < 4; k++) {
            int u = x + ex[k], v = y + ey[k];
            if (g[u][v] == 'G' && ruche[u][v] == LOIN) {
                ruche[u][v] = ruche[x][y] + 1;
                qx[b] = u; qy[b++] = v;
            }
        }
    }
    int oui = -1, non = ruche[ox][oy];
    while (non - oui > 1) {
        int t = (oui + non) / 2;
        if (essai(t)) oui = t; else non = t;
    }
    printf("%d\n", oui);
    return 0;
}
