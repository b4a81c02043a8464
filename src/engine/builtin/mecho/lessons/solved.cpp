// en: One breadth-first search for the hunters, one to test a wait, and a binary search on the wait.
// fr: Un parcours en largeur pour les poursuivants, un autre pour tester une attente, et une dichotomie.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
    int row, column;
};

const int NEVER = 1000000000;
const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COLUMN_STEP[4] = {0, 1, 0, -1};

int size, speed;
std::vector<std::string> grid;
Cell start;

// en: arrival[row][column] is the second at whose end the hunters take that cell.
// fr: arrival[row][column] est la seconde à la fin de laquelle les poursuivants prennent cette case.
std::vector<std::vector<int>> arrival;

bool is_passable(int row, int column) {
    return row >= 0 && row < size && column >= 0 && column < size && grid[row][column] != 'T';
}

void spread_hunters() {
    arrival.assign(size, std::vector<int>(size, NEVER));
    // en: Every den starts in the queue, so one search gives the distance to the nearest den.
    // fr: Tous les repaires sont dans la file au départ : un seul parcours donne la distance au plus proche.
    std::queue<Cell> queue;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (grid[row][column] != 'H') continue;
            arrival[row][column] = 0;
            queue.push({row, column});
        }
    }
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop();
        for (int way = 0; way < 4; way++) {
            int row = cell.row + ROW_STEP[way], column = cell.column + COLUMN_STEP[way];
            if (!is_passable(row, column) || grid[row][column] == 'D') continue;
            if (arrival[row][column] != NEVER) continue;
            arrival[row][column] = arrival[cell.row][cell.column] + 1;
            queue.push({row, column});
        }
    }
}

bool can_escape(int wait) {
    if (arrival[start.row][start.column] <= wait) return false;
    // en: The fewest steps to each cell; -1 until it is reached.
    // fr: Le plus petit nombre de pas jusqu'à chaque case ; -1 tant qu'elle n'est pas atteinte.
    std::vector<std::vector<int>> steps(size, std::vector<int>(size, -1));
    steps[start.row][start.column] = 0;
    std::queue<Cell> queue;
    queue.push(start);
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop();
        if (grid[cell.row][cell.column] == 'D') return true;
        int taken = steps[cell.row][cell.column] + 1;
        // en: Once this step is taken, the hunters have spread this many times.
        // fr: Une fois ce pas fait, les poursuivants ont avancé ce nombre de fois.
        int elapsed = wait + taken / speed;
        for (int way = 0; way < 4; way++) {
            int row = cell.row + ROW_STEP[way], column = cell.column + COLUMN_STEP[way];
            if (!is_passable(row, column) || steps[row][column] != -1) continue;
            if (arrival[row][column] <= elapsed) continue;
            steps[row][column] = taken;
            queue.push({row, column});
        }
    }
    return false;
}

int main() {
    std::cin >> size >> speed;
    grid.resize(size);
    for (int row = 0; row < size; row++) {
        std::cin >> grid[row];
        for (int column = 0; column < size; column++) {
            if (grid[row][column] == 'M') start = {row, column};
        }
    }
    spread_hunters();

    // en: Every wait up to `works` succeeds, and every wait from `fails` on is too long.
    // fr: Toute attente jusqu'à `works` réussit, et toute attente à partir de `fails` est trop longue.
    int works = -1, fails = arrival[start.row][start.column];
    while (fails - works > 1) {
        int wait = (works + fails) / 2;
        if (can_escape(wait)) {
            works = wait;
        } else {
            fails = wait;
        }
    }
    std::cout << works << '\n';
}
