#include <stdio.h>

char dessin[110][110];

int main(void)
{
    int w, h, i, j;
    char debut[110];
    int place[40];

    fgets(debut, 110, stdin);
    sscanf(debut, "%d %d", &w, &h);
    for (i = 0; i < h; i++)
        fgets(dessin[i], 110, stdin);

    int n = (w + 2) / 3;
    for (j = 0; j < n; j++)
        place[j] = j;
    for (i = h - 2; i >= 1; i--) {
        for (j = 0; j < n - 1; j++) {
            if (dessin[i][3 * j + 1] == '-') {
                int t = place[j];
                place[j] = place[j + 1];
                place[j + 1] = place[j];
            }
        }
    }
    for (j = 0; j < n; j++)
        printf("%c%c\n", dessin[0][3 * j], dessin[h - 1][3 * place[j]]);
    return 0;
}
