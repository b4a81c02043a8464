// verdict: wrong-answer
// mistake: path-reversed
// Prints the letters as it goes back from the exit, last move first.
#include <stdio.h>

char grid[1002][1003], letter[1002][1002];
int dist[1002][1002], prevRow[1002][1002], prevCol[1002][1002];
int rowQueue[1000000], colQueue[1000000], count;

void slide(int r, int c, int dr, int dc, char name) {
    int y = r, x = c;
    while (grid[y + dr][x + dc] == '.') {
        y += dr;
        x += dc;
    }
    if (dist[y][x] == 0) {
        dist[y][x] = dist[r][c] + 1;
        prevRow[y][x] = r;
        prevCol[y][x] = c;
        letter[y][x] = name;
        rowQueue[count] = y;
        colQueue[count] = x;
        count++;
    }
}

void printPath(int r, int c) {
    if (r == 1 && c == 1) return;
    putchar(letter[r][c]);
    printPath(prevRow[r][c], prevCol[r][c]);
}

int main() {
    int flag, rows, cols;
    if (scanf("%d%d%d", &flag, &rows, &cols) < 3) return 1;
    for (int r = 1; r <= rows; r++) {
        if (scanf("%s", grid[r] + 1) < 1) return 1;
    }
    rowQueue[0] = colQueue[0] = dist[1][1] = count = 1;
    for (int i = 0; i < count; i++) {
        slide(rowQueue[i], colQueue[i], 0, -1, 'G');
        slide(rowQueue[i], colQueue[i], 0, 1, 'D');
        slide(rowQueue[i], colQueue[i], -1, 0, 'H');
        slide(rowQueue[i], colQueue[i], 1, 0, 'B');
    }
    printf("%d\n", dist[rows][cols] - 1);
    if (flag) {
        printPath(rows, cols);
        putchar('\n');
    }
    return 0;
}
