#include <iostream>
#include <string>
using namespace std;

const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};
string grid[100];
int times_[100][100];

int main() {
    int w, h, r = 0, c = 0, dir = 0;
    cin >> w >> h;
    string arrows = "^>v<";
    for (int i = 0; i < h; i++) {
        cin >> grid[i];
        for (int j = 0; j < w; j++) {
            if (arrows.find(grid[i][j]) != string::npos) {
                r = i;
                c = j;
                dir = arrows.find(grid[i][j]);
            }
        }
    }
    char side;
    cin >> side;
    int turn = side == 'R' ? 1 : -1;
    int sr = r, sc = c;
    do {
        for (int k = 1; k >= -2; k--) {
            int nd = (dir + k * turn) % 4;
            int nr = r + dr[nd], nc = c + dc[nd];
            if (nr < 0 || nr >= h || nc < 0 || nc >= w || grid[nr][nc] == '#') continue;
            r = nr;
            c = nc;
            dir = nd;
            times_[r][c]++;
            break;
        }
    } while (r != sr || c != sc);
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (grid[i][j] == '#') cout << '#';
            else cout << times_[i][j];
        }
        cout << endl;
    }
}
