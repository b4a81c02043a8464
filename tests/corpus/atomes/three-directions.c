// verdict: wrong-answer
// mistake: unmodelled
// The loop over the directions stops one short, so the atom never slides up.
#include <stdio.h>
#include <string.h>

#define LARGEUR 1002
char t[LARGEUR * LARGEUR], coup[LARGEUR * LARGEUR], chemin[LARGEUR * LARGEUR];
int pere[LARGEUR * LARGEUR], f[LARGEUR * LARGEUR];

int main(void)
{
    const int pas[] = {1, LARGEUR, -1, -LARGEUR};
    int partie, L, C, n = 0, k = 0;
    if (scanf("%d %d %d", &partie, &L, &C) != 3)
        return 1;
    for (int i = 1; i <= L; i++)
        if (scanf("%s", t + i * LARGEUR + 1) != 1)
            return 1;
    int depart = LARGEUR + 1, sortie = L * LARGEUR + C;
    f[n++] = depart;
    pere[depart] = depart;
    for (int i = 0; i < n; i++) {
        for (int d = 0; d < 3; d++) {
            int p = f[i];
            while (t[p + pas[d]] == '.')
                p += pas[d];
            if (!pere[p]) {
                pere[p] = f[i];
                coup[p] = "DBGH"[d];
                f[n++] = p;
            }
        }
    }
    if (!pere[sortie]) {
        puts("-1");
        return 0;
    }
    for (int p = sortie; p != depart; p = pere[p])
        chemin[k++] = coup[p];
    printf("%zu\n", strlen(chemin));
    if (partie == 1) {
        while (k > 0)
            putchar(chemin[--k]);
        putchar('\n');
    }
    return 0;
}
