#include <bits/stdc++.h>
using namespace std;

int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
int w, h;
char board[105][105];

bool inside(int x, int y) {
    return x >= 0 && x < w && y >= 0 && y < w;
}

int main() {
    cin >> w >> h;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++)
            cin >> board[y][x];
    for (int y = 0; y < h; y++) {
        string s;
        for (int x = 0; x < w; x++) {
            int cnt = 0;
            for (int d = 0; d < 4; d++)
                if (inside(x + dx[d], y + dy[d]) && board[y + dy[d]][x + dx[d]] == '0')
                    cnt++;
            s += board[y][x] == '#' ? '#' : char('0' + cnt);
        }
        cout << s << "\n";
    }
    return 0;
}
