// verdict: wrong-answer
// mistake: hunters-enter-home
// The hunters are stopped by T alone, so they spread into D and through it.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct P {
    int r, c, d;
};
int N, S;
char forest[800][800];
int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0};

bool walkable(int r, int c) { return r >= 0 && r < N && c >= 0 && c < N && forest[r][c] != 'T'; }

int main() {
    cin >> N >> S;
    vector<vector<int>> when(N, vector<int>(N, 99999999));
    queue<P> bees;
    P bear = {0, 0, 0};
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            cin >> forest[r][c];
            if (forest[r][c] == 'M') bear = {r, c, 0};
            if (forest[r][c] == 'H') {
                when[r][c] = 0;
                bees.push({r, c, 0});
            }
        }
    for (; !bees.empty(); bees.pop()) {
        P p = bees.front();
        for (int i = 0; i < 4; i++) {
            int r = p.r + dr[i], c = p.c + dc[i];
            if (walkable(r, c) && when[r][c] > p.d + 1) {
                when[r][c] = p.d + 1;
                bees.push({r, c, p.d + 1});
            }
        }
    }
    int lo = 0, hi = when[bear.r][bear.c] - 1, best = -1;
    while (lo <= hi) {
        int mid = (lo + hi) / 2;
        vector<vector<bool>> seen(N, vector<bool>(N));
        queue<P> q;
        q.push(bear);
        seen[bear.r][bear.c] = true;
        bool home = false;
        for (; !q.empty(); q.pop()) {
            P p = q.front();
            if (forest[p.r][p.c] == 'D') home = true;
            for (int i = 0; i < 4; i++) {
                int r = p.r + dr[i], c = p.c + dc[i];
                if (walkable(r, c) && !seen[r][c] && mid + (p.d + 1) / S < when[r][c]) {
                    seen[r][c] = true;
                    q.push({r, c, p.d + 1});
                }
            }
        }
        if (home) best = mid, lo = mid + 1;
        else hi = mid - 1;
    }
    cout << best << "\n";
}
