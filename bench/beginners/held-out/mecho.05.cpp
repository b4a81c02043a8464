#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Cell { int r, c, steps; };

int N, S;
vector<string> forest;
vector<vector<int>> swarm;
vector<vector<bool>> visited;
Cell honey;
const int DR[4] = {0, 0, 1, -1};
const int DC[4] = {1, -1, 0, 0};

bool valid(int r, int c) {
    return r >= 0 && c >= 0 && r < N && c < N && forest[r][c] != 'T';
}

bool canGoHome(int minutes) {
    queue<Cell> todo;
    todo.push(honey);
    while (!todo.empty()) {
        Cell cur = todo.front();
        todo.pop();
        if (forest[cur.r][cur.c] == 'D') return true;
        if (visited[cur.r][cur.c]) continue;
        visited[cur.r][cur.c] = true;
        int when = swarm[cur.r][cur.c];
        if (when != -1 && minutes + cur.steps / S >= when) continue;
        for (int i = 0; i < 4; i++)
            if (valid(cur.r + DR[i], cur.c + DC[i]))
                todo.push({cur.r + DR[i], cur.c + DC[i], cur.steps + 1});
    }
    return false;
}

int main() {
    cin >> N >> S;
    forest.resize(N);
    swarm.assign(N, vector<int>(N, -1));
    visited.assign(N, vector<bool>(N, false));
    queue<Cell> todo;
    for (int r = 0; r < N; r++) {
        cin >> forest[r];
        for (int c = 0; c < N; c++) {
            if (forest[r][c] == 'M') honey = {r, c, 0};
            if (forest[r][c] == 'H') todo.push({r, c, 0});
        }
    }
    while (!todo.empty()) {
        Cell cur = todo.front();
        todo.pop();
        if (swarm[cur.r][cur.c] != -1 || forest[cur.r][cur.c] == 'D') continue;
        swarm[cur.r][cur.c] = cur.steps;
        for (int i = 0; i < 4; i++)
            if (valid(cur.r + DR[i], cur.c + DC[i]))
                todo.push({cur.r + DR[i], cur.c + DC[i], cur.steps + 1});
    }
    int minutes = 0;
    while (canGoHome(minutes)) minutes++;
    cout << minutes - 1 << endl;
    return 0;
}
