// verdict: wrong-answer
// mistake: sizes-swapped
// Reads the columns before the rows, then the map one character at a time.
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;
using Pos = pair<int, int>;

bool ice[1002][1002];

int main() {
    int part, width, height;
    cin >> part >> width >> height;
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            char c;
            cin >> c;
            ice[y][x] = c == '.';
        }
    }
    const map<char, Pos> moves = {{'G', {0, -1}}, {'D', {0, 1}}, {'H', {-1, 0}}, {'B', {1, 0}}};
    const Pos start = {1, 1}, goal = {height, width};
    map<Pos, pair<Pos, char>> cameFrom;
    cameFrom[start] = {start, ' '};
    queue<Pos> todo;
    todo.push(start);
    while (!todo.empty()) {
        Pos here = todo.front();
        todo.pop();
        for (const auto& [name, d] : moves) {
            Pos p = here;
            while (ice[p.first + d.first][p.second + d.second]) p = {p.first + d.first, p.second + d.second};
            if (cameFrom.insert({p, {here, name}}).second) todo.push(p);
        }
    }
    if (!cameFrom.count(goal)) {
        cout << "-1\n";
        return 0;
    }
    string back;
    for (Pos p = goal; p != start; p = cameFrom[p].first) back += cameFrom[p].second;
    cout << back.size() << "\n";
    if (part == 1) cout << string(back.rbegin(), back.rend()) << "\n";
}
