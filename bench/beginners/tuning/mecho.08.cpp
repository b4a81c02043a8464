#include <bits/stdc++.h>
using namespace std;

int n, s, mx, my;
string g[800];
int bee[800][800], d[800][800];
int X[] = {1, 0, -1, 0}, Y[] = {0, 1, 0, -1};

bool ok(int t) {
    if (bee[mx][my] <= t) return false;
    memset(d, -1, sizeof(d[0]) * n);
    queue<pair<int, int>> q;
    q.push({mx, my});
    d[mx][my] = 0;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = x + X[k], b = y + Y[k];
            if (a < 0 || b < 0 || a >= n || b >= n || g[a][b] == 'T' || d[a][b] != -1) continue;
            if (g[a][b] == 'D') return true;
            if (t + (d[x][y] + 1) / s >= bee[a][b]) continue;
            d[a][b] = d[x][y] + 1;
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
            bee[i][j] = 1e9;
            if (g[i][j] == 'H') bee[i][j] = 0, q.push({i, j});
            if (g[i][j] == 'M') mx = i, my = j;
        }
    }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = x + X[k], b = y + Y[k];
            if (a < 0 || b < 0 || a >= n || b >= n || bee[a][b] != 1e9) continue;
            if (g[a][b] != 'G' && g[a][b] != 'M') continue;
            bee[a][b] = bee[x][y] + 1;
            q.push({a, b});
        }
    }
    int lo = -1, hi = n * n;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (ok(mid)) lo = mid;
        else hi = mid - 1;
    }
    cout << lo << endl;
}
