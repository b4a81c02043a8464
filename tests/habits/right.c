#include <stdio.h>

char grid[102][103];

int around(int y, int x) {
    return (grid[y - 1][x] == '0') + (grid[y + 1][x] == '0') + (grid[y][x - 1] == '0') + (grid[y][x + 1] == '0');
}

int cell(int y, int x) { return grid[y][x] == '0' ? '0' + around(y, x) : '#'; }

int main(void) {
    int w, h;
    scanf("%d %d", &w, &h);
    for (int y = 1; y <= h; y++) scanf("%s", grid[y] + 1);
    for (int y = 1; y <= h; y++) {
        for (int x = 1; x <= w; x++) putchar(cell(y, x));
        putchar('\n');
    }
    return 0;
}
