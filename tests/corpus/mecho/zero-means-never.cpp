// verdict: wrong-answer
// mistake: walks-through-dens
// Time 0 stands for "never taken", which is also the time of a den: the runner may enter H.
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>

int n, s, startR, startC;
char g[810][810];
int taken[810][810];
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

bool escapes(int wait) {
    std::vector<char> seen(810 * (n + 2));
    std::queue<std::tuple<int, int, int>> q;
    q.emplace(startR, startC, 0);
    while (!q.empty()) {
        auto [r, c, steps] = q.front();
        q.pop();
        if (g[r][c] == 0 || g[r][c] == 'T' || seen[r * 810 + c]) continue;
        seen[r * 810 + c] = 1;
        if (taken[r][c] != 0 && taken[r][c] <= wait + steps / s) continue;
        if (g[r][c] == 'D') return true;
        for (int k = 0; k < 4; k++) q.emplace(r + DR[k], c + DC[k], steps + 1);
    }
    return false;
}

int main() {
    if (scanf("%d%d", &n, &s) != 2) return 0;
    std::queue<std::pair<int, int>> q;
    for (int r = 1; r <= n; r++) {
        if (scanf("%s", &g[r][1]) != 1) return 0;
        for (int c = 1; c <= n; c++) {
            if (g[r][c] == 'H') q.emplace(r, c);
            if (g[r][c] == 'M') startR = r, startC = c;
        }
    }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int y = r + DR[k], x = c + DC[k];
            if ((g[y][x] == 'G' || g[y][x] == 'M') && taken[y][x] == 0) {
                taken[y][x] = taken[r][c] + 1;
                q.emplace(y, x);
            }
        }
    }
    int lo = -1, hi = n * n;
    while (lo + 1 < hi) {
        int mid = (lo + hi) / 2;
        if (escapes(mid)) lo = mid;
        else hi = mid;
    }
    printf("%d\n", lo);
}
