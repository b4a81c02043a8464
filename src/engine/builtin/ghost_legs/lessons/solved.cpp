// en: Follow each label down its leg, crossing every connector on the way.
// fr: On suit chaque étiquette le long de son montant, en traversant chaque barreau rencontré.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int width, height;
    std::cin >> width >> height;

    // en: The lines hold spaces, so they need getline; std::ws first skips the end of the line before.
    // fr: Les lignes contiennent des espaces, d'où getline ; std::ws saute d'abord la fin de la précédente.
    std::vector<std::string> lines(height);
    for (std::string& line : lines) std::getline(std::cin >> std::ws, line);

    for (int top = 0; top < width; top += 3) {
        int column = top;
        for (int row = 1; row < height - 1; row++) {
            // en: The `else` matters: without it, we would cross the same connector straight back.
            // fr: Le `else` compte : sans lui, on retraverserait aussitôt le même barreau.
            if (column > 0 && lines[row][column - 1] == '-') {
                column -= 3;
            } else if (column + 1 < width && lines[row][column + 1] == '-') {
                column += 3;
            }
        }
        std::cout << lines[0][top] << lines[height - 1][column] << '\n';
    }
}
