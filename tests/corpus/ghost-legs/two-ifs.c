// verdict: wrong-answer
// mistake: crosses-back
// A missing else: after crossing to the right, it takes the same connector back.
#include <stdio.h>

int main()
{
    int W, H;
    char line[100][1025];
    if (scanf("%d%d", &W, &H) != 2) return 1;
    for (int i = 0; i < H; i++) {
        if (scanf(" %1024[^\n]", line[i]) != 1) return 1;
    }
    for (int start = 0; start < W; start += 3) {
        int x = start;
        for (int y = 1; y < H - 1; y++) {
            if (x < W - 1 && line[y][x + 1] == '-') x += 3;
            if (x > 0 && line[y][x - 1] == '-') x -= 3;
        }
        printf("%c%c\n", line[0][start], line[H - 1][x]);
    }
    return 0;
}
