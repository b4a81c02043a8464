#include <iostream>
#include <string>
#include <vector>

int main() {
    int size, speed;
    std::cin >> size >> speed;

    // en: grid[row][column] is T (blocked), G (open), M (the runner), D (home) or H (a den).
    // fr: grid[row][column] vaut T (obstacle), G (libre), M (le fuyard), D (la maison) ou H (un repaire).
    std::vector<std::string> grid(size);
    for (std::string& line : grid) std::cin >> line;

    // en: Your turn: print the longest wait that still lets the runner get home, or -1.
    // fr: À vous : affichez la plus longue attente qui permet encore au fuyard de rentrer, ou -1.
}
