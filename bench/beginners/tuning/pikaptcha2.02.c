#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int w, h, x = 0, y = 0, vx = 0, vy = 0;
    char m[101][102], cote[4];
    scanf("%d%d", &w, &h);
    int *n = malloc(w * h * sizeof(int));
    for (int i = 0; i < h; i++) {
        scanf("%s", m[i]);
        for (int j = 0; j < w; j++) {
            char c = m[i][j];
            if (c == '0' || c == '#')
                continue;
            x = j;
            y = i;
            vx = (c == '>') - (c == '<');
            vy = (c == 'v') - (c == '^');
        }
    }
    scanf("%s", cote);
    int s = cote[0] == 'R' ? 1 : -1;
    int x0 = x, y0 = y;
    do {
        int t = vx;
        vx = -s * vy;
        vy = s * t;
        for (int k = 0; k < 4; k++) {
            int a = x + vx, b = y + vy;
            if (a >= 0 && a < w && b >= 0 && b < h && m[b][a] != '#') {
                x = a;
                y = b;
                n[y * h + x]++;
                break;
            }
            t = vx;
            vx = s * vy;
            vy = -s * t;
        }
    } while (x != x0 || y != y0);
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++)
            putchar(m[i][j] == '#' ? '#' : '0' + n[i * w + j]);
        putchar('\n');
    }
    free(n);
    return 0;
}
