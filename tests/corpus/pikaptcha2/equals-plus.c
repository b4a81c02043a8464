// verdict: wrong-answer
// mistake: unmodelled
// Writes `=+ 1` for `+= 1`, so no count goes above 1.
#include <stdio.h>

int w, h, passages[100][100];
char laby[100][101];

int libre(int x, int y) {
    return x >= 0 && y >= 0 && x < w && y < h && laby[y][x] != '#';
}

int main() {
    int x0 = 0, y0 = 0, dx = 0, dy = 0;
    char cote[2];
    if (scanf("%d %d", &w, &h) != 2) return 1;
    for (int y = 0; y < h; y++) {
        if (scanf("%100s", laby[y]) != 1) return 1;
        for (int x = 0; x < w; x++) {
            char c = laby[y][x];
            if (c == '0' || c == '#') continue;
            x0 = x;
            y0 = y;
            dx = (c == '>') - (c == '<');
            dy = (c == 'v') - (c == '^');
        }
    }
    if (scanf("%1s", cote) != 1) return 1;
    int s = cote[0] == 'R' ? 1 : -1, x = x0, y = y0;
    do {
        int ux = -s * dy, uy = s * dx;
        if (libre(x + ux, y + uy)) {
            dx = ux, dy = uy;
        } else if (libre(x + dx, y + dy)) {
            /* tout droit */
        } else if (libre(x - ux, y - uy)) {
            dx = -ux, dy = -uy;
        } else if (libre(x - dx, y - dy)) {
            dx = -dx, dy = -dy;
        } else {
            break;
        }
        x += dx;
        y += dy;
        passages[y][x] =+ 1;
    } while (x != x0 || y != y0);
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) putchar(libre(j, i) ? '0' + passages[i][j] : '#');
        putchar('\n');
    }
    return 0;
}
