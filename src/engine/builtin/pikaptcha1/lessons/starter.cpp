#include <iostream>
#include <string>
#include <vector>

int main() {
    int width, height;
    std::cin >> width >> height;

    // en: grid[row][column] is '0' (a passage) or '#' (a wall).
    // fr: grid[row][column] vaut '0' (un passage) ou '#' (un mur).
    std::vector<std::string> grid(height);
    for (std::string& line : grid) std::cin >> line;

    // en: Your turn: print the grid, each passage replaced by its number of adjacent passages.
    // fr: À vous : affichez la grille en remplaçant chaque passage par son nombre de passages voisins.
}
