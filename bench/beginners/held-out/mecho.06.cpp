#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, s;
string f;

vector<int> voisins(int p) {
    vector<int> v;
    if (p % n > 0) v.push_back(p - 1);
    if (p % n < n - 1) v.push_back(p + 1);
    if (p >= n) v.push_back(p - n);
    if (p + n < n * n) v.push_back(p + n);
    return v;
}

int main() {
    cin >> n >> s;
    for (int i = 0; i < n; i++) {
        string l;
        cin >> l;
        f += l;
    }
    vector<int> temps(n * n, 1000000000), liste;
    for (int p = 0; p < n * n; p++)
        if (f[p] == 'H') {
            temps[p] = 0;
            liste.push_back(p);
        }
    for (int p : liste) {
        for (int v : voisins(p))
            if ((f[v] == 'G' || f[v] == 'M') && temps[v] > temps[p] + 1) {
                temps[v] = temps[p] + 1;
                liste.push_back(v);
            }
    }
    int m = f.find('M'), d = f.find('D');
    int bas = -1, haut = temps[m];
    while (bas + 1 < haut) {
        int t = (bas + haut) / 2;
        vector<int> pas(n * n, -1), ordre = {m};
        pas[m] = 0;
        for (size_t i = 0; i < ordre.size(); i++) {
            int p = ordre[i];
            for (int v : voisins(p))
                if (f[v] != 'T' && pas[v] < 0 && t + (pas[p] + 1) / s < temps[v]) {
                    pas[v] = pas[p] + 1;
                    ordre.push_back(v);
                }
        }
        if (pas[d] >= 0) bas = t;
        else haut = t;
    }
    cout << bas << endl;
}
