// en: A breadth-first search over the cells where the atom can come to rest.
// fr: Un parcours en largeur sur les cases où l'atome peut s'arrêter.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

// en: For each cell, where a slide ends when each cell of it adds `offset` to the position.
// fr: Pour chaque case, la fin de la glissade qui ajoute `offset` à la position à chaque case parcourue.
std::vector<int> slide_ends(const std::string& grid, int offset) {
    int count = grid.size();
    std::vector<int> ends(count);
    for (int i = 0; i < count; i++) {
        // en: Sweep against the slide, so that the next cell's answer is already known.
        // fr: On balaie à contre-sens : la réponse de la case suivante est ainsi déjà connue.
        int cell = offset < 0 ? i : count - 1 - i;
        if (grid[cell] == '#') continue;
        ends[cell] = grid[cell + offset] == '#' ? cell : ends[cell + offset];
    }
    return ends;
}

int main() {
    int wants_path, rows, columns;
    std::cin >> wants_path >> rows >> columns;

    // en: The map is one long string with a border of walls, so the edge stops a slide like any wall.
    // fr: La carte est une seule chaîne bordée de murs : le bord arrête une glissade comme tout autre mur.
    int width = columns + 2;
    std::string grid(width, '#');
    for (int row = 0; row < rows; row++) {
        std::string line;
        std::cin >> line;
        grid += "#" + line + "#";
    }
    grid += std::string(width, '#');
    int start = width + 1, goal = rows * width + columns;

    const std::string LETTERS = "GDHB";
    std::vector<int> ends[4] = {slide_ends(grid, -1), slide_ends(grid, 1), slide_ends(grid, -width),
                                slide_ends(grid, width)};

    // en: For each resting cell, the cell and the move that first led there; -1 until it is reached.
    // fr: Pour chaque case d'arrêt, la case et le coup qui y ont mené en premier ; -1 avant cela.
    std::vector<int> previous(grid.size(), -1);
    std::vector<char> letter(grid.size());
    previous[start] = start;
    std::queue<int> queue;
    queue.push(start);
    while (!queue.empty()) {
        int cell = queue.front();
        queue.pop();
        for (int way = 0; way < 4; way++) {
            int end = ends[way][cell];
            if (previous[end] != -1) continue;
            previous[end] = cell;
            letter[end] = LETTERS[way];
            queue.push(end);
        }
    }

    // en: Going back from the exit gives the moves from last to first.
    // fr: En remontant depuis la sortie, on obtient les coups du dernier au premier.
    std::string path;
    for (int cell = goal; cell != start; cell = previous[cell]) path += letter[cell];
    std::reverse(path.begin(), path.end());

    std::cout << path.size() << '\n';
    if (wants_path == 1) std::cout << path << '\n';
}
