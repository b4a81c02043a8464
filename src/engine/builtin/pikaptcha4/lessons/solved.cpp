// en: Play the walk step by step. Only `ahead` knows that the maze is a cube.
// fr: On simule la marche pas à pas. Seule `ahead` sait que le labyrinthe est un cube.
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

// en: For each face (from 0) and heading: the face beyond that edge, and the quarter turns to the
// en: right that the walker seems to make on the drawing when crossing it.
// fr: Pour chaque face (depuis 0) et chaque direction : la face derrière ce bord, et les quarts de tour
// fr: à droite que le marcheur semble faire sur le dessin en le franchissant.
const int NEXT_FACE[6][4] = {{5, 3, 2, 1}, {0, 2, 4, 5}, {0, 3, 4, 1},
                             {0, 5, 4, 2}, {2, 3, 5, 1}, {4, 3, 0, 1}};
const int QUARTERS[6][4] = {{0, 1, 0, 3}, {1, 0, 3, 2}, {0, 0, 0, 0},
                            {3, 2, 1, 0}, {0, 3, 0, 1}, {0, 2, 0, 2}};

int size;
// en: The six faces are stacked: counting from 0, row r of face f is grid[f * size + r].
// fr: Les six faces sont empilées : en comptant depuis 0, la ligne r de la face f est grid[f * size + r].
std::vector<std::string> grid;

Walker ahead(int grid_row, int column, int heading) {
    int face = grid_row / size;
    int row = grid_row % size + ROW_STEP[heading];
    column += COLUMN_STEP[heading];
    if (row < 0 || row >= size || column < 0 || column >= size) {
        // en: Enter the next face as if it lay flat beside this one, then turn it upright.
        // fr: On entre dans la face voisine comme si elle était posée à côté, puis on la redresse.
        row = (row + size) % size;
        column = (column + size) % size;
        int quarters = QUARTERS[face][heading];
        face = NEXT_FACE[face][heading];
        for (int i = 0; i < quarters; i++) {
            int old_row = row;
            row = column;
            column = size - 1 - old_row;
        }
        heading = (heading + quarters) % 4;
    }
    return {face * size + row, column, heading};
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
    std::cin >> size;
    grid.resize(6 * size);
    Walker start = {0, 0, 0};
    for (int row = 0; row < 6 * size; row++) {
        std::cin >> grid[row];
        for (int column = 0; column < size; column++) {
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
