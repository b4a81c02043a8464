// verdict: wrong-answer
// mistake: marks-while-sliding
// Marks every cell that a slide crosses, and a marked cell then stops later slides.
#include <bits/stdc++.h>
using namespace std;

bool seen[1000][1000];
struct Node {
    int r, c, parent;
    char move;
};

int main() {
    int flag, L, C;
    cin >> flag >> L >> C;
    vector<string> g(L);
    for (auto &row : g) cin >> row;
    int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};
    vector<Node> q = {{0, 0, -1, ' '}};
    seen[0][0] = true;
    for (int i = 0; i < (int)q.size(); i++) {
        if (q[i].r == L - 1 && q[i].c == C - 1) {
            string path;
            for (int k = i; k > 0; k = q[k].parent) path += q[k].move;
            reverse(path.begin(), path.end());
            cout << path.size() << endl;
            if (flag) cout << path << endl;
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int r = q[i].r, c = q[i].c;
            while (r + dr[d] >= 0 && r + dr[d] < L && c + dc[d] >= 0 && c + dc[d] < C &&
                   g[r + dr[d]][c + dc[d]] == '.' && !seen[r + dr[d]][c + dc[d]]) {
                r += dr[d];
                c += dc[d];
                seen[r][c] = true;
            }
            if (r != q[i].r || c != q[i].c) q.push_back({r, c, i, "GDHB"[d]});
        }
    }
    cout << -1 << endl;
}
