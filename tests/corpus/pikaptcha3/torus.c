// verdict: wrong-answer
// mistake: no-half-shift
// Wraps from top to bottom in the same column.
#include <stdio.h>
#include <string.h>

char g[200][201];

int main()
{
    const char *arrows = "^>v<";
    const int dx[4] = {0, 1, 0, -1}, dy[4] = {-1, 0, 1, 0};
    int width, height, sx = 0, sy = 0, dir = 0;
    char side[2];
    if (scanf("%d%d", &width, &height) != 2) return 1;
    for (int i = 0; i < height; i++) {
        if (scanf("%200s", g[i]) != 1) return 1;
        for (int j = 0; j < width; j++) {
            const char *p = strchr(arrows, g[i][j]);
            if (p != NULL) {
                dir = p - arrows;
                sx = j;
                sy = i;
                g[i][j] = '0';
            }
        }
    }
    if (scanf("%1s", side) != 1) return 1;
    int order[4] = {1, 0, 3, 2};
    if (side[0] == 'L') {
        order[0] = 3;
        order[2] = 1;
    }
    int x = sx, y = sy;
    do {
        for (int k = 0; k < 4; k++) {
            int d = (dir + order[k]) % 4;
            int nx = (x + dx[d] + width) % width;
            int ny = (y + dy[d] + height) % height;
            if (g[ny][nx] != '#') {
                x = nx;
                y = ny;
                dir = d;
                g[y][x]++;
                break;
            }
        }
    } while (x != sx || y != sy);
    for (int i = 0; i < height; i++) printf("%s\n", g[i]);
    return 0;
}
