#include <stdio.h>

int main()
{
    int w, h;
    static char grid[102][103];
    scanf("%d %d", &w, &h);
    for (int r = 1; r <= h; r++)
        scanf("%s", grid[r] + 1);

    for (int r = 1; r <= h; r++) {
        for (int c = 1; c <= w; c++) {
            int exits = 0;
            if (grid[r - 1][c] == '0') exits++;
            if (grid[r + 1][c] == '0'); exits++;
            if (grid[r][c - 1] == '0') exits++;
            if (grid[r][c + 1] == '0') exits++;
            if (grid[r][c] == '#')
                printf("#");
            else
                printf("%d", exits);
        }
        printf("\n");
    }
    return 0;
}
