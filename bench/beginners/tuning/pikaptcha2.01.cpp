#include <iostream>
#include <vector>
using namespace std;

struct Pos { int x, y; };

int W, H;
vector<vector<int>> cell;

Pos next(Pos p, int d) {
    switch (d) {
    case 0: p.y--; break;
    case 1: p.x++; break;
    case 2: p.y++;
    case 3: p.x--; break;
    }
    return p;
}

bool open(Pos p) {
    return p.x >= 0 && p.y >= 0 && p.x < W && p.y < H && cell[p.y][p.x] >= 0;
}

int main() {
    cin >> W >> H;
    cell.assign(H, vector<int>(W, 0));
    Pos start = {0, 0};
    int d = 0;
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            char ch;
            cin >> ch;
            if (ch == '#') cell[y][x] = -1;
            else if (ch != '0') {
                start = {x, y};
                d = ch == '^' ? 0 : ch == '>' ? 1 : ch == 'v' ? 2 : 3;
            }
        }
    }
    char hand;
    cin >> hand;
    Pos p = start;
    while (true) {
        d = (d + (hand == 'L' ? 3 : 1)) % 4;
        int tries = 0;
        while (tries < 4 && !open(next(p, d))) {
            d = (d + (hand == 'L' ? 1 : 3)) % 4;
            tries++;
        }
        if (tries == 4) break;
        p = next(p, d);
        cell[p.y][p.x]++;
        if (p.x == start.x && p.y == start.y) break;
    }
    for (auto &row : cell) {
        for (int v : row) {
            if (v < 0) cout << "#";
            else cout << v;
        }
        cout << "\n";
    }
}
