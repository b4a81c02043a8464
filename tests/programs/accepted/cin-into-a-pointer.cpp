// C++20 dropped this use of `cin`, which every older judge accepts.
#include <stdio.h>
#include <stdlib.h>
#include <iostream>
char g[101][102];
int w, h;
int open_at(int y, int x) { return y >= 0 && y < h && x >= 0 && x < w && g[y][x] == '0'; }
int main(void) {
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++) std::cin >> (g[y] + 0);
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++)
            putchar(g[y][x] != '0' ? g[y][x] : '0' + open_at(y-1,x) + open_at(y+1,x) + open_at(y,x-1) + open_at(y,x+1));
        putchar('\n');
    }
    return 0;
}
