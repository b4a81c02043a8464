// verdict: accepted
#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;
int n, s, mx, my;
string g[805];
int bee[805][805], dist_[805][805];
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

bool inside(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n; }

bool ok(int t) {
    if (t >= bee[mx][my]) return false;
    memset(dist_, -1, sizeof dist_);
    queue<pair<int, int>> q;
    q.push({mx, my});
    dist_[mx][my] = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (!inside(a, b)) continue;
            if (g[a][b] == 'D') return true;
            if (g[a][b] != 'G' || dist_[a][b] != -1) continue;
            if (t + (dist_[x][y] + 1) / s >= bee[a][b]) continue;
            dist_[a][b] = dist_[x][y] + 1;
            q.push({a, b});
        }
    }
    return false;
}

int main() {
    cin >> n >> s;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < n; j++) {
            bee[i][j] = INF;
            if (g[i][j] == 'H') bee[i][j] = 0, q.push({i, j});
            if (g[i][j] == 'M') mx = i, my = j, g[i][j] = 'G';
        }
    }
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (inside(a, b) && g[a][b] == 'G' && bee[a][b] == INF) {
                bee[a][b] = bee[x][y] + 1;
                q.push({a, b});
            }
        }
    }
    int ans = -1;
    for (int jump = 1 << 19; jump > 0; jump /= 2)
        if (ok(ans + jump)) ans += jump;
    cout << ans << endl;
}
