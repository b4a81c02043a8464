#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int width, height;
    cin >> width >> height;
    vector<string> g(height);
    for (int i = 0; i < height; i++) cin >> g[i];
    for (int i = 0; i < height; i++) {
        for (int j = 0; j < width; j++) {
            if (g[i][j] == '#') {
                cout << '#';
                continue;
            }
            int k = 0;
            if (i > 0 && g[i - 1][j] == '0') k++;
            if (i < height && g[i + 1][j] == '0') k++;
            if (j > 0 && g[i][j - 1] == '0') k++;
            if (j + 1 < width && g[i][j + 1] == '0') k++;
            cout << k;
        }
        cout << endl;
    }
}
