#include <iostream>
using namespace std;

int main() {
    int largeur, hauteur;
    cin >> largeur >> hauteur;
    char cases[100][100];
    for (int i = 0; i < hauteur; i++)
        for (int j = 0; j < largeur; j++)
            cin >> cases[i][j];

    for (int i = 0; i < hauteur; i++) {
        for (int j = 0; j < largeur; j++) {
            if (cases[i][j] == '#') {
                cout << "#";
            } else {
                int total;
                if (i != 0 && cases[i - 1][j] != '#') total++;
                if (j != 0 && cases[i][j - 1] != '#') total++;
                if (i != hauteur - 1 && cases[i + 1][j] != '#') total++;
                if (j != largeur - 1 && cases[i][j + 1] != '#') total++;
                cout << total;
            }
        }
        cout << endl;
    }
    return 0;
}
