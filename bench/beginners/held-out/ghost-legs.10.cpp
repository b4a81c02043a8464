#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main()
{
    int W, H;
    cin >> W >> H;
    cin.ignore();
    vector<string> d(H);
    for (int i = 0; i < H; i++)
        getline(cin, d[i]);

    int n = W / 3;
    for (int leg = 0; leg < n; leg++)
    {
        int x = leg * 3;
        for (int y = 1; y < H - 1; y++)
        {
            if (x + 1 < W && d[y][x + 1] == '-')
                x += 3;
            else if (x > 0 && d[y][x - 1] == '-')
                x -= 3;
        }
        cout << d[0][leg * 3] << d[H - 1][x] << endl;
    }
}
