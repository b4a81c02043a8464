// verdict: wrong-answer
// mistake: fails-when-large
// Arrival times are 16 bits wide, and wrap round on a long winding map.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define W 802
static char cell[W * W];
static unsigned short arrival[W * W];
static bool reached[W * W], seen[W * W];
static int fifo[W * W], length[W * W];
static const int side[4] = {1, -1, W, -W};

static bool escape(int from, int wait, int speed) {
    int in = 0, out = 0;
    memset(seen, 0, sizeof seen);
    length[from] = 0;
    fifo[in++] = from;
    while (out < in) {
        int p = fifo[out++];
        for (int i = 0; i < 4; i++) {
            int q = p + side[i];
            if (cell[q] == 'D') return true;
            if (cell[q] != 'G' || seen[q]) continue;
            seen[q] = true;
            length[q] = length[p] + 1;
            if (!reached[q] || wait + length[q] / speed < arrival[q]) fifo[in++] = q;
        }
    }
    return false;
}

int main(void) {
    int n, speed, from = 0, in = 0, out = 0;
    if (scanf("%d %d", &n, &speed) != 2) return 1;
    for (int r = 1; r <= n; r++) {
        for (int p = r * W + 1; p <= r * W + n; p++) {
            if (scanf(" %c", &cell[p]) != 1) return 1;
            if (cell[p] == 'M') from = p;
            if (cell[p] == 'H') fifo[in++] = p;
        }
    }
    while (out < in) {
        int p = fifo[out++];
        for (int i = 0; i < 4; i++) {
            int q = p + side[i];
            if ((cell[q] == 'G' || cell[q] == 'M') && !reached[q]) {
                reached[q] = true;
                arrival[q] = arrival[p] + 1;
                fifo[in++] = q;
            }
        }
    }
    int low = -1, high = arrival[from];
    while (high - low > 1) {
        int mid = (low + high) / 2;
        if (escape(from, mid, speed)) low = mid;
        else high = mid;
    }
    printf("%d\n", low);
    return 0;
}
