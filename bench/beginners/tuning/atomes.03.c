#include <stdio.h>
#include <stdlib.h>

char carte[1000][1001];
int dist[1000][1000], avant[1000][1000];
char coup[1000][1000];

void affiche(int p, int C)
{
    if (p == 0)
        return;
    affiche(avant[p / C][p % C], C);
    putchar(coup[p / C][p % C]);
}

int main(void)
{
    int drapeau, L, C;
    int dy[4] = {0, 0, -1, 1}, dx[4] = {-1, 1, 0, 0};
    scanf("%d %d %d", &drapeau, &L, &C);
    for (int i = 0; i < L; i++)
        scanf("%s", carte[i]);
    int *file = malloc(L * C);
    int debut = 0, fin = 0;
    file[fin++] = 0;
    dist[0][0] = 1;
    while (debut < fin) {
        int p = file[debut++];
        for (int d = 0; d <= 4; d++) {
            int y = p / C, x = p % C;
            while (y + dy[d] >= 0 && y + dy[d] < L && x + dx[d] >= 0 && x + dx[d] < C
                   && carte[y + dy[d]][x + dx[d]] == '.') {
                y += dy[d];
                x += dx[d];
            }
            if (dist[y][x] == 0) {
                dist[y][x] = dist[p / C][p % C] + 1;
                avant[y][x] = p;
                coup[y][x] = "GDHB"[d];
                file[fin++] = y * C + x;
            }
        }
    }
    printf("%d\n", dist[L - 1][C - 1] - 1);
    if (drapeau) {
        affiche(L * C - 1, C);
        putchar('\n');
    }
    free(file);
    return 0;
}
