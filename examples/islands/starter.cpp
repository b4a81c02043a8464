#include <iostream>
#include <string>
#include <vector>

int main() {
    int height, width;
    std::cin >> height >> width;
    std::vector<std::string> chart(height);
    for (std::string& row : chart) std::cin >> row;

    // en: Print the number of islands.
    // fr: Affichez le nombre d'îles.
}
