#include <stdio.h>

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    if (n * m == 1) {
        puts("une seule case");
        return 1;
    }
    return 0;
}
