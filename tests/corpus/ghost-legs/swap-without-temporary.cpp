// verdict: wrong-answer
// mistake: crosses-back
// Swaps two labels without a temporary, so one overwrites the other.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int w, h;
    std::cin >> w >> h >> std::ws;
    std::vector<std::string> rows(h);
    for (auto& row : rows) std::getline(std::cin, row);

    // Lift the bottom labels up to the top, one line at a time.
    std::string result = rows[h - 1];
    for (int y = h - 2; y >= 1; y--) {
        for (int x = 0; x + 3 < w; x += 3) {
            if (rows[y][x + 1] == '-') {
                result[x] = result[x + 3];
                result[x + 3] = result[x];
            }
        }
    }
    for (int x = 0; x < w; x += 3) std::cout << rows[0][x] << result[x] << '\n';
}
