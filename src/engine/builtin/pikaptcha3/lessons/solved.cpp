// en: Play the walk step by step. Only `ahead` knows that the maze is a Möbius strip.
// fr: On simule la marche pas à pas. Seule `ahead` sait que le labyrinthe est un ruban de Möbius.
#include <iostream>
#include <string>
#include <vector>

struct Walker {
    int row, column, heading;
};

// en: Headings are numbered clockwise, so adding 1 turns right, 2 turns back and 3 turns left.
// fr: Les directions vont dans le sens horaire : ajouter 1 tourne à droite, 2 fait demi-tour, 3 à gauche.
const std::string ARROWS = "^>v<";
const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COLUMN_STEP[4] = {0, 1, 0, -1};

int width, height;
std::vector<std::string> grid;

Walker ahead(int row, int column, int heading) {
    row += ROW_STEP[heading];
    column += COLUMN_STEP[heading];
    // en: Over the top or the bottom: the opposite row, half a strip further on.
    // fr: Par le haut ou par le bas : la ligne opposée, un demi-ruban plus loin.
    if (row < 0 || row >= height) column += width / 2;
    // en: Add the size before taking the remainder: in C++, -1 % 5 is -1.
    // fr: On ajoute la taille avant de prendre le reste : en C++, -1 % 5 vaut -1.
    return {(row + height) % height, (column + width) % width, heading};
}

// en: Takes one step. Returns false if the walker is walled in.
// fr: Fait un pas. Renvoie false si le marcheur est emmuré.
bool step(Walker& walker, const std::vector<int>& turns) {
    for (int turn : turns) {
        Walker next = ahead(walker.row, walker.column, (walker.heading + turn) % 4);
        if (grid[next.row][next.column] != '#') {
            walker = next;
            return true;
        }
    }
    return false;
}

int main() {
    std::cin >> width >> height;
    grid.resize(height);
    Walker start = {0, 0, 0};
    for (int row = 0; row < height; row++) {
        std::cin >> grid[row];
        for (int column = 0; column < width; column++) {
            for (int heading = 0; heading < 4; heading++) {
                if (grid[row][column] == ARROWS[heading]) start = {row, column, heading};
            }
        }
    }
    grid[start.row][start.column] = '0';
    char hand;
    std::cin >> hand;

    // en: The hand's side first, then ahead, then the other side, then behind.
    // fr: D'abord le côté de la main, puis tout droit, puis l'autre côté, puis derrière.
    std::vector<int> turns = {1, 0, 3, 2};
    if (hand == 'L') turns = {3, 0, 1, 2};

    Walker walker = start;
    while (step(walker, turns)) {
        // en: A cell is entered at most once from each side, so its count fits in one digit.
        // fr: On entre dans une case au plus une fois par côté : son compteur tient sur un chiffre.
        grid[walker.row][walker.column]++;
        if (walker.row == start.row && walker.column == start.column) break;
    }
    for (const std::string& line : grid) std::cout << line << '\n';
}
