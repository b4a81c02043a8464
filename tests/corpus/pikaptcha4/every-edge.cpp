// verdict: accepted
#include <iostream>
#include <string>
using namespace std;

enum { U, R, D, L };
struct State {
    int f, y, x, d;
};
int n;
string face[7][100];

State advance(State s) {
    int m = n - 1, f = s.f, y = s.y, x = s.x;
    if (s.d == U) {
        if (y > 0) return {f, y - 1, x, U};
        State to[] = {{6, m, x, U}, {1, x, 0, R}, {1, m, x, U}, {1, m - x, m, L}, {3, m, x, U}, {5, m, x, U}};
        return to[f - 1];
    }
    if (s.d == D) {
        if (y < m) return {f, y + 1, x, D};
        State to[] = {{3, 0, x, D}, {5, m - x, 0, R}, {5, 0, x, D}, {5, x, m, L}, {6, 0, x, D}, {1, 0, x, D}};
        return to[f - 1];
    }
    if (s.d == L) {
        if (x > 0) return {f, y, x - 1, L};
        State to[] = {{2, 0, y, D}, {6, m - y, 0, R}, {2, y, m, L}, {3, y, m, L}, {2, m, m - y, U}, {2, m - y, 0, R}};
        return to[f - 1];
    }
    if (x < m) return {f, y, x + 1, R};
    State to[] = {{4, 0, m - y, D}, {3, y, 0, R}, {4, y, 0, R}, {6, m - y, m, L}, {4, m, y, U}, {4, m - y, m, L}};
    return to[f - 1];
}

int main() {
    cin >> n;
    State start = {1, 0, 0, U};
    for (int f = 1; f <= 6; f++)
        for (int y = 0; y < n; y++) {
            cin >> face[f][y];
            for (int x = 0; x < n; x++) {
                size_t d = string("^>v<").find(face[f][y][x]);
                if (d == string::npos) continue;
                start = {f, y, x, (int)d};
                face[f][y][x] = '0';
            }
        }
    char side;
    cin >> side;
    int hand = side == 'R' ? 1 : 3;
    State s = start;
    do {
        for (int turn : {hand, 0, 4 - hand, 2}) {
            State t = advance({s.f, s.y, s.x, (s.d + turn) % 4});
            if (face[t.f][t.y][t.x] == '#') continue;
            s = t;
            face[s.f][s.y][s.x]++;
            break;
        }
    } while (s.f != start.f || s.y != start.y || s.x != start.x);
    for (int f = 1; f <= 6; f++)
        for (int y = 0; y < n; y++) cout << face[f][y] << "\n";
}
