// verdict: wrong-answer
// mistake: extra-output
// Prints a prompt on standard output before reading.
#include <iostream>
using namespace std;

char maze[102][102];

int main() {
    int w, h;
    cout << "Enter the width and the height:" << endl;
    cin >> w >> h;
    for (int i = 1; i <= h; i++)
        for (int j = 1; j <= w; j++) cin >> maze[i][j];
    for (int i = 1; i <= h; i++) {
        for (int j = 1; j <= w; j++) {
            int total = 0;
            if (maze[i - 1][j] == '0') total++;
            if (maze[i + 1][j] == '0') total++;
            if (maze[i][j - 1] == '0') total++;
            if (maze[i][j + 1] == '0') total++;
            if (maze[i][j] == '#') cout << '#';
            else cout << total;
        }
        cout << endl;
    }
    return 0;
}
