// verdict: wrong-answer
// mistake: waits-for-heading
// Stops only when it is on the start with the heading that it began with.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int W, H;
vector<string> grid;
const int DX[4] = {0, 1, 0, -1}, DY[4] = {-1, 0, 1, 0};

bool canGo(int x, int y, int d) {
    x += DX[d];
    y += DY[d];
    return x >= 0 && x < W && y >= 0 && y < H && grid[y][x] != '#';
}

int main() {
    cin >> W >> H;
    grid.resize(H);
    int x0 = 0, y0 = 0, d0 = 0;
    for (int y = 0; y < H; y++) {
        cin >> grid[y];
        size_t x = grid[y].find_first_of("^>v<");
        if (x != string::npos) {
            x0 = x;
            y0 = y;
            d0 = string("^>v<").find(grid[y][x]);
            grid[y][x] = '0';
        }
    }
    string side;
    cin >> side;
    int toWall = side == "R" ? 1 : 3;

    int x = x0, y = y0, d = d0;
    do {
        if (canGo(x, y, d)) {
            x += DX[d];
            y += DY[d];
            grid[y][x]++;
            if (canGo(x, y, (d + toWall) % 4)) d = (d + toWall) % 4;
        } else {
            d = (d + 4 - toWall) % 4;
        }
    } while (x != x0 || y != y0 || d != d0);

    for (const string& row : grid) cout << row << endl;
}
