#include <iostream>
#include <vector>
using namespace std;

int main() {
    int w, h;
    cin >> w >> h;
    vector<vector<char>> a(w, vector<char>(h));
    int px = 0, py = 0, d = 0;
    const char look[] = {'^', '>', 'v', '<'};
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            cin >> a[y][x];
            for (int k = 0; k < 4; k++)
                if (a[y][x] == look[k]) {
                    px = x; py = y; d = k;
                    a[y][x] = '0';
                }
        }
    char s;
    cin >> s;
    int x = px, y = py;
    do {
        for (int i = 0; i < 4; i++) {
            int e = s == 'L' ? (d + 3 + i) % 4 : (d + 5 - i) % 4;
            int nx = x + (e == 1) - (e == 3);
            int ny = y + (e == 2) - (e == 0);
            if (ny == -1 || ny == h) nx += w / 2;
            nx = (nx + w) % w;
            ny = (ny + h) % h;
            if (a[ny][nx] != '#') {
                x = nx; y = ny; d = e;
                a[y][x]++;
                break;
            }
        }
    } while (!(x == px && y == py));
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) cout << a[i][j];
        cout << endl;
    }
}
