// verdict: time-limit
// mistake: endless-loop
// The midpoint rounds down while the lower bound moves to it, so the binary search never ends.
#include <iostream>
#include <string>
#include <vector>

class Forest {
public:
    void read() {
        std::cin >> n >> speed;
        w = n + 2;
        cells.assign(w, 'T');
        for (int i = 0; i < n; ++i) {
            std::string row;
            std::cin >> row;
            cells += "T" + row + "T";
        }
        cells.append(w, 'T');
        start = cells.find('M');
    }

    int flood() {
        bees.assign(w * w, w * w * 2);
        std::vector<int> order;
        for (int p = 0; p < w * w; ++p)
            if (cells[p] == 'H') bees[p] = 0, order.push_back(p);
        for (size_t i = 0; i < order.size(); ++i)
            for (int d : {-w, -1, 1, w}) {
                int p = order[i], q = p + d;
                if (cells[q] != 'T' && cells[q] != 'D' && bees[q] > bees[p] + 1)
                    bees[q] = bees[p] + 1, order.push_back(q);
            }
        return bees[start];
    }

    bool canEscape(int wait) const {
        std::vector<int> steps(w * w, -1), order{start};
        steps[start] = 0;
        for (size_t i = 0; i < order.size(); ++i)
            for (int d : {-w, -1, 1, w}) {
                int p = order[i], q = p + d;
                if (cells[q] == 'D') return true;
                if (cells[q] == 'G' && steps[q] < 0 && wait + (steps[p] + 1) / speed < bees[q])
                    steps[q] = steps[p] + 1, order.push_back(q);
            }
        return false;
    }

private:
    int n = 0, w = 0, speed = 0, start = 0;
    std::string cells;
    std::vector<int> bees;
};

int main() {
    Forest forest;
    forest.read();
    int low = 0, high = forest.flood() - 1;
    if (!forest.canEscape(0)) {
        std::cout << -1 << std::endl;
        return 0;
    }
    while (low < high) {
        int mid = (low + high) / 2;
        std::cerr << "trying " + std::to_string(mid) + "\n";
        if (forest.canEscape(mid)) low = mid;
        else high = mid - 1;
    }
    std::cout << low << std::endl;
}
