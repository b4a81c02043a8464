// verdict: wrong-answer
// mistake: not-shortest
// Searches with a stack, so the first route to the exit is valid but may be long.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int f, n, m;
    cin >> f >> n >> m;
    vector<string> a(n);
    for (int i = 0; i < n; i++) cin >> a[i];
    auto ok = [&](int x, int y) { return x >= 0 && x < n && y >= 0 && y < m && a[x][y] == '.'; };
    vector<int> par(n * m, -1);
    string how(n * m, '?'), names = "HBGD";
    int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
    stack<int> st;
    st.push(0);
    par[0] = 0;
    while (!st.empty()) {
        int u = st.top();
        st.pop();
        for (int k = 0; k < 4; k++) {
            int x = u / m, y = u % m;
            while (ok(x + dx[k], y + dy[k])) x += dx[k], y += dy[k];
            int v = x * m + y;
            if (par[v] == -1) par[v] = u, how[v] = names[k], st.push(v);
        }
    }
    string res;
    for (int v = n * m - 1; v; v = par[v]) res.push_back(how[v]);
    reverse(res.begin(), res.end());
    cout << res.size() << '\n';
    if (f) cout << res << '\n';
}
