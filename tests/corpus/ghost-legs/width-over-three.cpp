// verdict: wrong-answer
// mistake: misses-last-leg
// Counts W / 3 legs, one too few, so the last label gets no line.
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main()
{
    int w;
    int h;
    cin >> w >> h; cin.ignore();
    vector<string> lines;
    for (int i = 0; i < h; i++) {
        string line;
        getline(cin, line);
        lines.push_back(" " + line + " ");
    }
    int legs = w / 3;
    for (int leg = 0; leg < legs; leg++) {
        int pos = 3 * leg + 1;
        cout << lines.front()[pos];
        for (int i = 1; i + 1 < h; i++) {
            if (lines[i][pos - 1] == '-') pos -= 3;
            else if (lines[i][pos + 1] == '-') pos += 3;
        }
        cout << lines.back()[pos] << endl;
    }
}
