// verdict: wrong-answer
// mistake: unmodelled
// Changes hands each time it crosses the top or the bottom.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int w, h;
    std::cin >> w >> h;
    std::vector<std::string> strip(h);
    for (auto& line : strip) std::cin >> line;
    char side;
    std::cin >> side;

    const std::string arrows = "<^>v";
    int startX = 0, startY = 0, facing = 0;
    for (int y = 0; y < h; ++y)
        for (int x = 0; x < w; ++x)
            if (arrows.find(strip[y][x]) != std::string::npos) {
                facing = arrows.find(strip[y][x]);
                startX = x, startY = y;
                strip[y][x] = '0';
            }

    int hand = side == 'R' ? 1 : -1, x = startX, y = startY;
    do {
        for (int turn : {hand, 0, -hand, 2}) {
            int d = (facing + turn + 4) % 4;
            int nx = x + (d == 2) - (d == 0), ny = y + (d == 3) - (d == 1);
            bool overTheRim = ny < 0 || ny >= h;
            if (overTheRim) nx += w / 2;
            nx = (nx + w) % w;
            ny = (ny + h) % h;
            if (strip[ny][nx] == '#') continue;
            if (overTheRim) hand = -hand;
            x = nx, y = ny, facing = d;
            ++strip[y][x];
            break;
        }
    } while (x != startX || y != startY);
    for (const auto& line : strip) std::cout << line << '\n';
}
