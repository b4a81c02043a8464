// verdict: wrong-answer
// mistake: crosses-back
// Only ever looks for a connector on the right.
#include <stdio.h>

int main(void) {
    char haut[128], ligne[128];
    int largeur, hauteur, colonne[34];
    if (!fgets(ligne, sizeof ligne, stdin) || sscanf(ligne, "%d %d", &largeur, &hauteur) != 2) return 1;
    if (!fgets(haut, sizeof haut, stdin)) return 1;
    int n = (largeur + 2) / 3;
    for (int i = 0; i < n; i++) colonne[i] = 3 * i;
    for (int y = 1; y < hauteur; y++) {
        if (!fgets(ligne, sizeof ligne, stdin)) return 1;
        for (int i = 0; i < n; i++) {
            if (ligne[colonne[i] + 1] == '-') colonne[i] += 3;
        }
    }
    for (int i = 0; i < n; i++) printf("%c%c\n", haut[3 * i], ligne[colonne[i]]);
    return 0;
}
