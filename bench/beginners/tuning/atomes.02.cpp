#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Etat {
    int y, x;
    string coups;
};

int main() {
    int partie, h, l;
    cin >> partie >> h >> l;
    vector<string> p(h);
    for (int i = 0; i < h; i++) cin >> p[i];
    vector<vector<int>> deja(h, vector<int>(l));
    vector<Etat> etats = {{0, 0, ""}};
    for (unsigned i = 0; i < etats.size(); i++) {
        Etat e = etats[i];
        if (deja[e.y][e.x]) continue;
        deja[e.y][e.x] = 1;
        if (e.y == h - 1 && e.x == l - 1) {
            cout << e.coups.size() << endl;
            if (partie == 1) cout << e.coups << endl;
            return 0;
        }
        int k = e.x;
        while (k + 1 < l && p[e.y][k + 1] == '.') k++;
        etats.push_back({e.y, k, e.coups + "D"});
        k = e.x;
        while (k - 1 > 0 && p[e.y][k - 1] == '.') k--;
        etats.push_back({e.y, k, e.coups + "G"});
        k = e.y;
        while (k + 1 < h && p[k + 1][e.x] == '.') k++;
        etats.push_back({k, e.x, e.coups + "B"});
        k = e.y;
        while (k - 1 >= 0 && p[k - 1][e.x] == '.') k--;
        etats.push_back({k, e.x, e.coups + "H"});
    }
    cout << -1 << endl;
}
