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

    // en: Your turn: for each top label, print that label and the bottom label that it leads to.
    // fr: À vous : pour chaque étiquette du haut, affichez-la, suivie de celle du bas où elle mène.
}
