// verdict: wrong-answer
// mistake: unmodelled
// A count of 0 stands for a wall, so a passage with no neighbour is printed as #.
#include <stdio.h>

int open[102][102], count[102][102];

int main(void) {
    int w, h;
    char c;
    if (scanf("%d %d", &w, &h) != 2) return 1;
    for (int y = 1; y <= h; y++)
        for (int x = 1; x <= w; x++)
            if (scanf(" %c", &c) == 1) open[y][x] = c == '0';
    for (int y = 1; y <= h; y++) {
        for (int x = 1; x <= w; x++) {
            if (open[y][x]) count[y][x] = open[y - 1][x] + open[y + 1][x] + open[y][x - 1] + open[y][x + 1];
            putchar(count[y][x] ? '0' + count[y][x] : '#');
        }
        putchar('\n');
    }
    return 0;
}
