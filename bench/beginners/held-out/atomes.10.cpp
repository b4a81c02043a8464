#include <bits/stdc++.h>
using namespace std;

const int MAXN = 1002;
char grid[MAXN][MAXN];
int dist[MAXN][MAXN], fromR[MAXN][MAXN], fromC[MAXN][MAXN];
int n, m;

void printPath(int r, int c) {
    if (r == 1 && c == 1) return;
    int pr = fromR[r][c], pc = fromC[r][c];
    printPath(pr, pc);
    if (pr < r) cout << 'B';
    else if (pr > r) cout << 'H';
    else if (pc < c) cout << 'D';
    else cout << 'D';
}

int main() {
    int part;
    cin >> part >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            cin >> grid[i][j];
            dist[i][j] = -1;
        }
    vector<pair<int, int>> steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    deque<pair<int, int>> dq = {{1, 1}};
    dist[1][1] = 0;
    while (dq.size()) {
        auto [r, c] = dq.front();
        dq.pop_front();
        for (auto [dr, dc] : steps) {
            int i = r, j = c;
            while (grid[i + dr][j + dc] == '.') i += dr, j += dc;
            if (dist[i][j] != -1) continue;
            dist[i][j] = dist[r][c] + 1;
            fromR[i][j] = r;
            fromC[i][j] = c;
            dq.push_back({i, j});
        }
    }
    cout << dist[n][m] << "\n";
    if (part) {
        printPath(n, m);
        cout << "\n";
    }
}
