// verdict: wrong-answer
// mistake: overwrites-while-counting
// Writes each count into the grid, then no longer takes that cell for a passage.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main()
{
    int width;
    int height;
    cin >> width >> height; cin.ignore();
    vector<string> g;
    for (int i = 0; i < height; i++) {
        string line;
        cin >> line; cin.ignore();
        g.push_back(line);
    }
    auto passage = [&](int y, int x) {
        return y >= 0 && y < height && x >= 0 && x < width && g[y][x] == '0';
    };
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (g[y][x] == '#') continue;
            g[y][x] = '0' + passage(y - 1, x) + passage(y + 1, x) + passage(y, x - 1) + passage(y, x + 1);
        }
        cout << g[y] << endl;
    }
}
