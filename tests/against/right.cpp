// The largest sum of a run of neighbours, in one pass.
#include <algorithm>
#include <cstdio>

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    long long best = -4e18, ending_here = 0;
    for (long long value; n-- > 0 && scanf("%lld", &value) == 1;) {
        ending_here = std::max(ending_here + value, value);
        best = std::max(best, ending_here);
    }
    printf("%lld\n", best);
}
