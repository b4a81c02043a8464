#include <iostream>
#include <string>
using namespace std;

string pic[101];

int main() {
    int w, h;
    cin >> w >> h;
    getline(cin, pic[0]);
    for (int i = 0; i < h; i++) getline(cin, pic[i]);
    for (int s = 0; s < w; s += 3) {
        int x = s;
        int y = 1;
        while (y < h - 1) {
            if (x > 0 && pic[y][x - 1] == '-') {
                x -= 3;
            } else if (x < w - 1 && pic[y][x + 1] == '-') {
                x += 3;
            } else {
                y++;
            }
        }
        cout << pic[0][s] << pic[y][x] << '\n';
    }
}
