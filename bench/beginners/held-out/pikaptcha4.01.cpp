#include <iostream>
#include <string>
using namespace std;

int N;
string cube[6][100];
int toFace[6][4] = {{5, 3, 2, 1}, {0, 2, 4, 5}, {0, 3, 4, 1}, {0, 5, 4, 2}, {2, 3, 5, 1}, {4, 3, 0, 1}};
int toDir[6][4] = {{0, 2, 2, 2}, {1, 1, 1, 1}, {0, 1, 2, 3}, {3, 3, 3, 3}, {0, 0, 2, 0}, {0, 3, 2, 1}};

struct State { int face, row, col, dir; };

State advance(State s) {
    if (s.dir == 0) s.row--;
    else if (s.dir == 1) s.col++;
    else if (s.dir == 2) s.row++;
    else s.col--;
    if (s.row >= 0 && s.row < N && s.col >= 0 && s.col < N) return s;
    s.row = (s.row + N) % N;
    s.col = (s.col + N) % N;
    int wanted = toDir[s.face][s.dir];
    s.face = toFace[s.face][s.dir];
    while (s.dir != wanted) {
        int old = s.row;
        s.row = s.col;
        s.col = N - 1 - old;
        s.dir = (s.dir + 1) % 4;
    }
    return s;
}

int main() {
    cin >> N;
    State start = {0, 0, 0, 0};
    for (int f = 0; f < 6; f++)
        for (int r = 0; r < N; r++) {
            cin >> cube[f][r];
            for (int c = 0; c < N; c++) {
                int k = string("^>v<").find(cube[f][r][c]);
                if (k >= 0) {
                    start = {f, r, c, k};
                    cube[f][r][c] = '0';
                }
            }
        }
    string hand;
    cin >> hand;
    State now = start;
    while (true) {
        for (int i = 0; i < 4; i++) {
            State s = now;
            s.dir = (hand == "L" ? now.dir + 3 + i : now.dir + 5 - i) % 4;
            s = advance(s);
            if (cube[s.face][s.row][s.col] != '#') {
                cube[s.face][s.row][s.col]++;
                now = s;
                break;
            }
        }
        if (now.row == start.row && now.col == start.col) break;
    }
    for (int f = 0; f < 6; f++)
        for (int r = 0; r < N; r++) cout << cube[f][r] << endl;
}
