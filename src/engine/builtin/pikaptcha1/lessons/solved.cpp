// en: Look at the four neighbours of every passage. The grid itself is never changed.
// fr: On regarde les quatre voisines de chaque passage, sans jamais modifier la grille.
#include <iostream>
#include <string>
#include <vector>

const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COLUMN_STEP[4] = {0, 1, 0, -1};

int width, height;
std::vector<std::string> grid;

bool is_passage(int row, int column) {
    // en: The bounds come first: && stops at the first false test, so nothing outside the grid is read.
    // fr: Les bornes d'abord : && s'arrête au premier test faux, donc on ne lit rien hors de la grille.
    return row >= 0 && row < height && column >= 0 && column < width && grid[row][column] != '#';
}

int passages_around(int row, int column) {
    int count = 0;
    for (int way = 0; way < 4; way++) {
        if (is_passage(row + ROW_STEP[way], column + COLUMN_STEP[way])) count++;
    }
    return count;
}

int main() {
    std::cin >> width >> height;
    grid.resize(height);
    for (std::string& line : grid) std::cin >> line;

    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (is_passage(row, column)) {
                std::cout << passages_around(row, column);
            } else {
                std::cout << '#';
            }
        }
        std::cout << '\n';
    }
}
