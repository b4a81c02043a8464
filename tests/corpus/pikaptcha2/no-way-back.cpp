// verdict: wrong-answer
// mistake: unmodelled
// Never tries the cell behind, so the walk ends in the first dead end.
#include <bits/stdc++.h>
using namespace std;

enum Dir { UP, RIGHT, DOWN, LEFT };

int main() {
    int w, h;
    cin >> w >> h;
    vector<vector<int>> cnt(h + 2, vector<int>(w + 2, -1));
    map<char, Dir> dirs = {{'^', UP}, {'>', RIGHT}, {'v', DOWN}, {'<', LEFT}};
    int sr = 0, sc = 0, dir = UP;
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++) {
            char ch;
            cin >> ch;
            if (ch != '#') cnt[r][c] = 0;
            if (dirs.count(ch)) sr = r, sc = c, dir = dirs[ch];
        }
    char side;
    cin >> side;
    int hand = side == 'L' ? -1 : 1, r = sr, c = sc;
    bool moved;
    do {
        moved = false;
        for (int turn : {hand, 0, -hand}) {
            int d = (dir + turn + 4) % 4;
            int nr = r + (d == DOWN) - (d == UP), nc = c + (d == RIGHT) - (d == LEFT);
            if (cnt[nr][nc] < 0) continue;
            r = nr, c = nc, dir = d, moved = true;
            cnt[r][c]++;
            break;
        }
    } while (moved && (r != sr || c != sc));
    for (int i = 1; i <= h; i++) {
        for (int j = 1; j <= w; j++) cout << (cnt[i][j] < 0 ? "#" : to_string(cnt[i][j]));
        cout << "\n";
    }
}
