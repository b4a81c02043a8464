// verdict: wrong-answer
// mistake: unmodelled
// Stops at the start's row and column on any face.
#include <bits/stdc++.h>
using namespace std;

// For each face and heading (up, right, down, left): the next face, and the heading on it.
int nf[6][4] = {{5, 3, 2, 1}, {0, 2, 4, 5}, {0, 3, 4, 1}, {0, 5, 4, 2}, {2, 3, 5, 1}, {4, 3, 0, 1}};
int nd[6][4] = {{0, 2, 2, 2}, {1, 1, 1, 1}, {0, 1, 2, 3}, {3, 3, 3, 3}, {0, 0, 2, 0}, {0, 3, 2, 1}};
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
char a[6][100][100];

int main() {
    int n, f = 0, r = 0, c = 0, d = 0;
    cin >> n;
    string arrows = "^>v<";
    for (int k = 0; k < 6; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                cin >> a[k][i][j];
                int p = arrows.find(a[k][i][j]);
                if (p >= 0) f = k, r = i, c = j, d = p, a[k][i][j] = '0';
            }
    char side;
    cin >> side;
    int t = side == 'L' ? 3 : 1, r0 = r, c0 = c;
    do {
        for (int turn : {t, 0, t + 2, 2}) {
            int e = (d + turn) % 4, k = f, i = r + dr[e], j = c + dc[e];
            if (i < 0 || j < 0 || i == n || j == n) {
                i = (i + n) % n, j = (j + n) % n, k = nf[f][e];
                for (int goal = nd[f][e]; e != goal; e = (e + 1) % 4) swap(i, j), j = n - 1 - j;
            }
            if (a[k][i][j] == '#') continue;
            f = k, r = i, c = j, d = e, a[f][r][c]++;
            break;
        }
    } while (r != r0 || c != c0);
    for (int k = 0; k < 6; k++)
        for (int i = 0; i < n; i++) cout << string(a[k][i], n) << '\n';
}
