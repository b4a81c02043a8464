#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int flag, L, C;
    cin >> flag >> L >> C;
    vector<string> m(L);
    for (auto &s : m) cin >> s;
    int dl[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};
    string lettres = "GDHB";
    vector<vector<bool>> vu(L, vector<bool>(C, false));
    vector<vector<string>> chemin(L, vector<string>(C));
    queue<pair<int, int>> q;
    q.push({0, 0});
    vu[0][0] = true;
    while (!q.empty()) {
        int l = q.front().first, c = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = l, b = c;
            while (m[a + dl[k]][b + dc[k]] == '.' && a + dl[k] >= 0 && a + dl[k] < L && b + dc[k] >= 0 && b + dc[k] < C) {
                a += dl[k];
                b += dc[k];
            }
            if (!vu[a][b]) {
                vu[a][b] = true;
                chemin[a][b] = chemin[l][c] + lettres[k];
                q.push({a, b});
            }
        }
    }
    cout << chemin[L - 1][C - 1].size() << endl;
    if (flag == 1) cout << chemin[L - 1][C - 1] << endl;
}
