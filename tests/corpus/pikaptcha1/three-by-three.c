// verdict: wrong-answer
// mistake: counts-diagonals
// Counts all eight cells around a passage.
#include <stdio.h>

int main()
{
    int width, height;
    static char grid[102][103];
    if (scanf("%d%d", &width, &height) != 2) return 1;
    for (int i = 1; i <= height; i++) {
        if (scanf("%s", &grid[i][1]) != 1) return 1;
    }
    for (int i = 1; i <= height; i++) {
        for (int j = 1; j <= width; j++) {
            int n = 0;
            for (int a = -1; a <= 1; a++)
                for (int b = -1; b <= 1; b++)
                    if ((a != 0 || b != 0) && grid[i + a][j + b] == '0') n++;
            if (grid[i][j] == '#') printf("#");
            else printf("%d", n);
        }
        printf("\n");
    }
    return 0;
}
