// verdict: wrong-answer
// mistake: unmodelled
// The visited table is not cleared between two tests of the binary search.
#include <bits/stdc++.h>
using namespace std;

int n, s, si, sj;
char m[802][802];
int b[802][802];
bool vis[802][802];
int di[] = {0, 1, 0, -1}, dj[] = {1, 0, -1, 0};

bool f(int w) {
    queue<array<int, 3>> q;
    q.push({si, sj, 0});
    while (!q.empty()) {
        auto c = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int i = c[0] + di[k], j = c[1] + dj[k];
            if (m[i][j] == 'D') return true;
            if (m[i][j] == 'G' && !vis[i][j] && w + (c[2] + 1) / s < b[i][j]) {
                vis[i][j] = true;
                q.push({i, j, c[2] + 1});
            }
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> s;
    queue<array<int, 2>> q;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            cin >> m[i][j];
            b[i][j] = 1e9;
            if (m[i][j] == 'H') b[i][j] = 0, q.push({i, j});
            if (m[i][j] == 'M') si = i, sj = j;
        }
    while (!q.empty()) {
        auto c = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int i = c[0] + di[k], j = c[1] + dj[k];
            if ((m[i][j] == 'G' || m[i][j] == 'M') && b[i][j] > b[c[0]][c[1]] + 1) {
                b[i][j] = b[c[0]][c[1]] + 1;
                q.push({i, j});
            }
        }
    }
    int l = 0, r = b[si][sj] - 1;
    while (l <= r) {
        int mid = (l + r) / 2;
        if (f(mid)) l = mid + 1;
        else r = mid - 1;
    }
    cout << r << '\n';
}
