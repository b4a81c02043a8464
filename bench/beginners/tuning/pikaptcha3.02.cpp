#include <cstdio>
#include <cstring>

char t[205][205];
int nb[205][205];
int W, H;

void go(int &i, int &j, int dir) {
    if (dir == 0) j++;
    if (dir == 1) i++;
    if (dir == 2) j--;
    if (dir == 3) i--;
    if (i < 0 || i >= H) {
        i = (i + H) % H;
        j = W - 1 - j;
    }
    j = (j + W) % W;
}

int main() {
    scanf("%d %d", &W, &H);
    int si = 0, sj = 0, dir = 0;
    const char *signs = ">v<^";
    for (int i = 0; i < H; i++) {
        scanf("%s", t[i]);
        for (int j = 0; j < W; j++)
            if (strchr(signs, t[i][j])) {
                si = i;
                sj = j;
                dir = strchr(signs, t[i][j]) - signs;
            }
    }
    char side;
    scanf(" %c", &side);
    int rot = side == 'R' ? 1 : 3;
    int i = si, j = sj;
    for (;;) {
        dir = (dir + rot) % 4;
        for (int n = 0; n < 4; n++) {
            int a = i, b = j;
            go(a, b, dir);
            if (t[a][b] != '#') {
                i = a;
                j = b;
                nb[i][j]++;
                break;
            }
            dir = (dir + 4 - rot) % 4;
        }
        if (i == si && j == sj) break;
    }
    for (i = 0; i < H; i++) {
        for (j = 0; j < W; j++) {
            if (t[i][j] == '#') printf("#");
            else printf("%d", nb[i][j]);
        }
        printf("\n");
    }
}
