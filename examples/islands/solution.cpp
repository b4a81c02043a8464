#include <iostream>
#include <string>
#include <vector>

int height, width;
std::vector<std::string> chart;

// en: Turns the island that holds this cell into sea.
// fr: Change en mer l'île qui contient cette case.
void sink(int row, int column) {
    if (row < 0 || row >= height || column < 0 || column >= width || chart[row][column] != '#') return;
    chart[row][column] = '~';
    sink(row - 1, column);
    sink(row + 1, column);
    sink(row, column - 1);
    sink(row, column + 1);
}

int main() {
    std::cin >> height >> width;
    chart.resize(height);
    for (std::string& row : chart) std::cin >> row;

    int islands = 0;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (chart[row][column] == '#') {
                islands++;
                sink(row, column);
            }
        }
    }
    std::cout << islands << '\n';
}
