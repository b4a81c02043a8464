// verdict: wrong-answer
// mistake: leaves-too-late
// Never checks that the hunters have not reached M by the time the runner sets off.
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
typedef pair<int, int> pii;

int n, S;
vector<string> a;
vector<vector<int>> T;
pii M;
const int D[5] = {0, 1, 0, -1, 0};

bool check(int w) {
    vector<vector<int>> d(n, vector<int>(n, -1));
    deque<pii> q = {M};
    d[M.first][M.second] = 0;
    while (q.size()) {
        int i = q[0].first, j = q[0].second;
        q.pop_front();
        if (a[i][j] == 'D') return true;
        rep(k, 4) {
            int x = i + D[k], y = j + D[k + 1];
            if (min(x, y) < 0 || max(x, y) >= n || a[x][y] == 'T' || d[x][y] >= 0) continue;
            if ((d[i][j] + 1) / S + w < T[x][y]) d[x][y] = d[i][j] + 1, q.push_back({x, y});
        }
    }
    return false;
}

int main() {
    cin >> n >> S;
    a.resize(n);
    T.assign(n, vector<int>(n, INT_MAX));
    deque<pii> q;
    rep(i, n) cin >> a[i];
    rep(i, n) rep(j, n) {
        if (a[i][j] == 'H') T[i][j] = 0, q.push_back({i, j});
        if (a[i][j] == 'M') M = {i, j};
    }
    while (q.size()) {
        int i = q[0].first, j = q[0].second;
        q.pop_front();
        rep(k, 4) {
            int x = i + D[k], y = j + D[k + 1];
            if (min(x, y) < 0 || max(x, y) >= n || a[x][y] == 'T' || a[x][y] == 'D') continue;
            if (T[x][y] == INT_MAX) T[x][y] = T[i][j] + 1, q.push_back({x, y});
        }
    }
    int l = -1, r = n * n;
    while (r - l > 1) {
        int m = (l + r) / 2;
        (check(m) ? l : r) = m;
    }
    cout << l;
}
