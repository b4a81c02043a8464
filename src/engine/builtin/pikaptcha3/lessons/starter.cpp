#include <iostream>
#include <string>
#include <vector>

int main() {
    int width, height;
    std::cin >> width >> height;

    // en: grid[row][column] is 0 (a passage), # (a wall) or the start: ^, >, v or <.
    // fr: grid[row][column] vaut 0 (un passage), # (un mur) ou le départ : ^, >, v ou <.
    std::vector<std::string> grid(height);
    for (std::string& line : grid) std::cin >> line;

    // en: The hand kept on the wall: L (left) or R (right).
    // fr: La main qui suit le mur : L (gauche) ou R (droite).
    char hand;
    std::cin >> hand;

    // en: Your turn: print the grid, each passage replaced by the times it was stepped into.
    // fr: À vous : affichez la grille en remplaçant chaque passage par le nombre de fois où l'on y entre.
}
