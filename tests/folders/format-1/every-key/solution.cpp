#include <iostream>
#include <string>

int main() {
    long long k, width, height, tolls = 0;
    std::cin >> k >> width >> height;
    char cell;
    for (int rank = 0; rank < width * height && std::cin >> cell; rank++) {
        if (cell >= '1' && cell <= '3') tolls += cell - '0';
    }
    std::string operation;
    std::cin >> operation;
    std::cout << (operation == "add" ? k + tolls : k - tolls) << '\n';
}
