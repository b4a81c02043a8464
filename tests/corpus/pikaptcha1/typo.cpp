// verdict: compile-error
// mistake: unmodelled
// Misspells the name of a variable.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int width, height;
    std::cin >> width >> height;
    std::vector<std::string> grid(height);
    for (auto& row : grid) std::cin >> row;
    for (int y = 0; y < height; ++y) {
        std::string out = grid[y];
        for (int x = 0; x < width; ++x) {
            if (out[x] == '#') continue;
            out[x] += x > 0 && grid[y][x - 1] == '0';
            out[x] += y > 0 && grid[y - 1][x] == '0';
            out[x] += x + 1 < width && grid[y][x + 1] == '0';
            out[x] += y + 1 < heigth && grid[y + 1][x] == '0';
        }
        std::cout << out << '\n';
    }
}
