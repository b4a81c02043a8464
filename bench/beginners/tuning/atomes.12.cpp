#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

typedef pair<int, int> Case;
int lignes, colonnes;
string terrain[1000];

bool estGlace(int l, int c) {
    if (l < 0 || l >= lignes) return false;
    if (c < 0 || c >= colonnes) return false;
    return terrain[l][c] == '.';
}

Case glisser(Case p, char sens) {
    int dl = 0, dc = 0;
    if (sens == 'H') dl = -1;
    if (sens == 'B') dl = 1;
    if (sens == 'G') dc = -1;
    if (sens == 'D') dc = 1;
    while (estGlace(p.first + dl, p.second + dc)) {
        p.first += dl;
        p.second += dc;
    }
    return p;
}

int main() {
    int question;
    cin >> question >> colonnes >> lignes;
    for (int i = 0; i < lignes; i++) cin >> terrain[i];
    map<Case, string> route;
    queue<Case> aVoir;
    route[Case(0, 0)] = "";
    aVoir.push(Case(0, 0));
    while (!aVoir.empty()) {
        Case p = aVoir.front();
        aVoir.pop();
        for (char sens : string("HBGD")) {
            Case s = glisser(p, sens);
            if (route.count(s) == 0) {
                route[s] = sens + route[p];
                aVoir.push(s);
            }
        }
    }
    string r = route[Case(lignes - 1, colonnes - 1)];
    cout << r.length() << endl;
    if (question == 1) cout << r << endl;
    return 0;
}
