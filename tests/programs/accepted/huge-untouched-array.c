/* Three gigabytes that are never touched, and that a linker cannot address in its usual way. */
#include <stdio.h>
#include <stdlib.h>
long long spare[400000000];
char g[101][102];
int w, h;
int open_at(int y, int x) { return y >= 0 && y < h && x >= 0 && x < w && g[y][x] == '0'; }
int main(void) {
    spare[rand() % 1000] = 1;
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++) scanf("%s", g[y]);
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++)
            putchar(g[y][x] != '0' ? g[y][x] : '0' + open_at(y-1,x) + open_at(y+1,x) + open_at(y,x-1) + open_at(y,x+1));
        putchar('\n');
    }
    if (spare[rand()%1000] > 1) return 1;
    return 0;
}
