// verdict: wrong-answer
// mistake: unmodelled
// The hunters spread over T as if it were open.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int l, c, t;
} Case;

char carte[800][801];
int abeilles[800][800];
Case file[640000], ours;
int n, s;
int dl[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};

int dedans(int l, int c) { return l >= 0 && l < n && c >= 0 && c < n; }

int possible(int attente) {
    char *vu = calloc(n * n, 1);
    int fin = 0, trouve = 0;
    file[fin++] = ours;
    for (int i = 0; i < fin; i++) {
        for (int d = 0; d < 4; d++) {
            Case v = {file[i].l + dl[d], file[i].c + dc[d], file[i].t + 1};
            if (!dedans(v.l, v.c) || vu[v.l * n + v.c]) continue;
            vu[v.l * n + v.c] = 1;
            if (carte[v.l][v.c] == 'D') trouve = 1;
            if (carte[v.l][v.c] == 'G' && attente + v.t / s < abeilles[v.l][v.c]) file[fin++] = v;
        }
    }
    free(vu);
    return trouve;
}

int main(void) {
    int fin = 0;
    if (scanf("%d %d", &n, &s) != 2) return 1;
    for (int l = 0; l < n; l++) {
        if (scanf("%800s", carte[l]) != 1) return 1;
        for (int c = 0; c < n; c++) {
            abeilles[l][c] = carte[l][c] == 'H' ? 0 : 9999999;
            if (carte[l][c] == 'H') file[fin++] = (Case){l, c, 0};
            if (carte[l][c] == 'M') ours = (Case){l, c, 0};
        }
    }
    for (int i = 0; i < fin; i++) {
        for (int d = 0; d < 4; d++) {
            Case v = {file[i].l + dl[d], file[i].c + dc[d], file[i].t + 1};
            if (dedans(v.l, v.c) && carte[v.l][v.c] != 'D' && v.t < abeilles[v.l][v.c]) {
                abeilles[v.l][v.c] = v.t;
                file[fin++] = v;
            }
        }
    }
    int bas = -1, haut = abeilles[ours.l][ours.c];
    while (bas + 1 < haut) {
        int milieu = (bas + haut) / 2;
        if (possible(milieu)) bas = milieu;
        else haut = milieu;
    }
    printf("%d\n", bas);
    return 0;
}
