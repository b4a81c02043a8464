// verdict: wrong-answer
// mistake: seams-are-walls
// Takes the border of the starting face for a wall.
#include <stdio.h>

char cube[600][101];
int n;

/* Moves one cell and returns 1, or returns 0 if the way is blocked. */
int try_move(int *row, int *col, int *dir, int d)
{
    int face = *row / n;
    int r = *row % n + (d == 2) - (d == 0), c = *col + (d == 1) - (d == 3);
    if (r < 0 || r >= n || c < 0 || c >= n)
        return 0;
    if (cube[face * n + r][c] == '#')
        return 0;
    *row = face * n + r;
    *col = c;
    *dir = d;
    return 1;
}

int main(void)
{
    int row0 = 0, col0 = 0, dir = 0;
    char side;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int r = 0; r < 6 * n; r++) {
        if (scanf("%100s", cube[r]) != 1)
            return 1;
        for (int c = 0; c < n; c++)
            for (int d = 0; d < 4; d++)
                if (cube[r][c] == "^>v<"[d]) {
                    row0 = r, col0 = c, dir = d;
                    cube[r][c] = '0';
                }
    }
    if (scanf(" %c", &side) != 1)
        return 1;
    int turns[4] = {side == 'L' ? 3 : 1, 0, side == 'L' ? 1 : 3, 2};
    int row = row0, col = col0;
    do {
        for (int k = 0; k < 4; k++)
            if (try_move(&row, &col, &dir, (dir + turns[k]) % 4)) {
                cube[row][col]++;
                break;
            }
    } while (row != row0 || col != col0);
    for (int r = 0; r < 6 * n; r++)
        puts(cube[r]);
    return 0;
}
