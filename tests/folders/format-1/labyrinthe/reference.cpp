#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, a = 0, b = 0;
    cin >> n >> m;
    vector<string> g(n);
    for (auto& s : g) cin >> s;
    for (int i = 0; i < n * m; i++) {
        if (g[i / m][i % m] == 'A') a = i;
        if (g[i / m][i % m] == 'B') b = i;
    }
    int dy[] = {0, 0, -1, 1}, dx[] = {-1, 1, 0, 0};
    vector<int> p(n * m, -1);
    p[a] = 4;
    deque<int> q{a};
    while (!q.empty()) {
        int u = q.front();
        q.pop_front();
        for (int d = 0; d < 4; d++) {
            int y = u / m + dy[d], x = u % m + dx[d];
            if (y < 0 || x < 0 || y >= n || x >= m || g[y][x] == '#' || p[y * m + x] >= 0) continue;
            p[y * m + x] = d;
            q.push_back(y * m + x);
        }
    }
    if (p[b] < 0) {
        puts("NO");
        return 0;
    }
    string s;
    for (int u = b; u != a; u -= dy[p[u]] * m + dx[p[u]]) s += "LRUD"[p[u]];
    reverse(s.begin(), s.end());
    cout << "YES\n" << s.size() << "\n" << s << "\n";
}
