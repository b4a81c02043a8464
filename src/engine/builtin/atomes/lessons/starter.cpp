#include <iostream>
#include <string>
#include <vector>

int main() {
    int wants_path, rows, columns;
    std::cin >> wants_path >> rows >> columns;

    // en: grid[row][column] is '.' (ice) or '#' (a wall).
    // fr: grid[row][column] vaut '.' (de la glace) ou '#' (un mur).
    std::vector<std::string> grid(rows);
    for (std::string& line : grid) std::cin >> line;

    // en: Your turn: print the fewest moves and, if wants_path is 1, their letters (G, D, H, B).
    // fr: À vous : affichez le nombre minimal de coups et, si wants_path vaut 1, leurs lettres (G, D, H, B).
}
