#include <stdio.h>
#include <stdlib.h>

int libre(char **t, int l, int h, int x, int y)
{
    if (x < 0 || y < 0 || x >= l || y >= h)
        return 0;
    return t[y][x] == '0';
}

int main(void)
{
    int l, h;
    scanf("%d %d", &l, &h);
    char **t = malloc(h * sizeof(char));
    for (int y = 0; y < h; y++) {
        t[y] = malloc(l + 1);
        scanf("%s", t[y]);
    }
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < l; x++) {
            if (t[y][x] == '#')
                printf("#");
            else
                printf("%d", libre(t, l, h, x - 1, y) + libre(t, l, h, x + 1, y)
                           + libre(t, l, h, x, y - 1) + libre(t, l, h, x, y + 1));
        }
        printf("\n");
    }
    return 0;
}
