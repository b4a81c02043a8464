#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int w, h;
    cin >> w >> h;
    int legs = (w + 2) / 3;
    vector<char> top(legs), bottom(legs);
    vector<int> who;
    for (int i = 0; i < legs; i++) {
        cin >> top[i];
        who[i] = i;
    }
    string line;
    getline(cin, line);
    for (int r = 0; r < h - 2; r++) {
        getline(cin, line);
        for (int i = 0; i + 1 < legs; i++)
            if (line[3 * i + 1] == '-') swap(who[i], who[i + 1]);
    }
    for (int i = 0; i < legs; i++) cin >> bottom[i];
    for (int i = 0; i < legs; i++)
        for (int j = 0; j < legs; j++)
            if (who[j] == i) cout << top[i] << bottom[j] << "\n";
    return 0;
}
