// verdict: wrong-answer
// mistake: ignores-heading
// Finds the arrow but always sets off facing right.
#include <stdio.h>
#include <string.h>

char m[102][103];

int main(void)
{
    int w, h, x0 = 0, y0 = 0, d = 0;
    int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    char side;
    if (scanf("%d %d", &w, &h) != 2) return 1;
    for (int y = 1; y <= h; y++) {
        if (scanf("%s", m[y] + 1) != 1) return 1;
        char *arrow = strpbrk(m[y] + 1, "><^v");
        if (arrow) {
            x0 = arrow - m[y];
            y0 = y;
            *arrow = '0';
        }
    }
    if (scanf(" %c", &side) != 1) return 1;
    int t = side == 'R' ? 1 : 3, x = x0, y = y0;
    do {
        for (int k = 0; k < 4; k++) {
            int e = (d + t + k * (4 - t)) % 4;
            if (m[y + dy[e]][x + dx[e]] >= '0') {
                d = e;
                x += dx[d];
                y += dy[d];
                m[y][x]++;
                break;
            }
        }
    } while (x != x0 || y != y0);
    for (int i = 1; i <= h; i++) puts(m[i] + 1);
    return 0;
}
