// verdict: memory-limit
// mistake: unmodelled
// Sizes both sides of its table by the number of cells, and fills 800 MB.
#include <iostream>
#include <vector>
using namespace std;
typedef long long ll;

const int MAXN = 100 * 100 + 5;

int main() {
    vector<vector<ll>> open(MAXN, vector<ll>(MAXN, -1));
    int w, h;
    cin >> w >> h;
    for (int i = 1; i <= h; i++)
        for (int j = 1; j <= w; j++) {
            char c;
            cin >> c;
            if (c == '0') open[i][j] = 1;
        }
    for (int i = 1; i <= h; i++) {
        for (int j = 1; j <= w; j++) {
            if (open[i][j] < 0) cout << '#';
            else cout << (open[i - 1][j] > 0) + (open[i + 1][j] > 0) + (open[i][j - 1] > 0) + (open[i][j + 1] > 0);
        }
        cout << '\n';
    }
}
