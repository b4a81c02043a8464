// verdict: time-limit
// mistake: too-slow
// Tries every wait in turn, with a full search for each.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n, s, honey;
string field;
vector<int> swarm;

vector<int> nextTo(int p) {
    vector<int> v;
    if (p % n > 0) v.push_back(p - 1);
    if (p % n < n - 1) v.push_back(p + 1);
    if (p >= n) v.push_back(p - n);
    if (p + n < n * n) v.push_back(p + n);
    return v;
}

bool getsHome(int wait) {
    if (swarm[honey] <= wait) return false;
    vector<int> steps(n * n, -1);
    queue<int> q;
    steps[honey] = 0;
    q.push(honey);
    while (!q.empty()) {
        int p = q.front();
        q.pop();
        for (int x : nextTo(p)) {
            if (field[x] == 'D') return true;
            if (field[x] == 'G' && steps[x] < 0 && wait + (steps[p] + 1) / s < swarm[x]) {
                steps[x] = steps[p] + 1;
                q.push(x);
            }
        }
    }
    return false;
}

int main() {
    cin >> n >> s;
    string line;
    while (cin >> line) field += line;
    honey = field.find('M');
    swarm.assign(n * n, 1 << 30);
    queue<int> q;
    for (int p = 0; p < n * n; p++) {
        if (field[p] == 'H') {
            swarm[p] = 0;
            q.push(p);
        }
    }
    while (!q.empty()) {
        int p = q.front();
        q.pop();
        for (int x : nextTo(p)) {
            if (field[x] != 'T' && field[x] != 'D' && swarm[x] > swarm[p] + 1) {
                swarm[x] = swarm[p] + 1;
                q.push(x);
            }
        }
    }
    int wait = 0;
    while (getsHome(wait)) wait++;
    cout << wait - 1 << endl;
}
