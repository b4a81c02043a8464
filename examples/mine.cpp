// A first attempt at Mecho. It passes the statement's examples, and has one mistake:
//     dedale check mecho examples/mine.cpp
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int NEVER = 1e9, DY[4] = {-1, 0, 1, 0}, DX[4] = {0, 1, 0, -1};
int n, speed, startY, startX;
vector<string> forest;
vector<vector<int>> bees;

bool inside(int y, int x) { return y >= 0 && y < n && x >= 0 && x < n; }

bool escapes(int wait) {
    vector<vector<int>> steps(n, vector<int>(n, -1));
    queue<pair<int, int>> todo;
    steps[startY][startX] = 0;
    for (todo.push({startY, startX}); !todo.empty(); todo.pop()) {
        auto [y, x] = todo.front();
        for (int way = 0; way < 4; way++) {
            int ny = y + DY[way], nx = x + DX[way];
            if (!inside(ny, nx) || steps[ny][nx] >= 0) continue;
            if (forest[ny][nx] == 'D') return true;
            if (forest[ny][nx] == 'G' && wait + steps[y][x] / speed < bees[ny][nx]) {
                steps[ny][nx] = steps[y][x] + 1;
                todo.push({ny, nx});
            }
        }
    }
    return false;
}

int main() {
    cin >> n >> speed;
    forest.resize(n);
    bees.assign(n, vector<int>(n, NEVER));
    queue<pair<int, int>> todo;
    for (int y = 0; y < n; y++) {
        cin >> forest[y];
        for (int x = 0; x < n; x++) {
            if (forest[y][x] == 'M') startY = y, startX = x, forest[y][x] = 'G';
            if (forest[y][x] == 'H') bees[y][x] = 0, todo.push({y, x});
        }
    }
    for (; !todo.empty(); todo.pop()) {
        auto [y, x] = todo.front();
        for (int way = 0; way < 4; way++) {
            int ny = y + DY[way], nx = x + DX[way];
            if (inside(ny, nx) && forest[ny][nx] == 'G' && bees[ny][nx] == NEVER) {
                bees[ny][nx] = bees[y][x] + 1;
                todo.push({ny, nx});
            }
        }
    }
    int good = -1, bad = bees[startY][startX];
    while (bad - good > 1) {
        int wait = good + (bad - good) / 2;
        if (escapes(wait)) good = wait;
        else bad = wait;
    }
    cout << good << "\n";
}
