import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        String[] tailles = clavier.nextLine().split(" ");
        int largeur = Integer.parseInt(tailles[0]);
        int hauteur = Integer.parseInt(tailles[1]);
        char[][] schema = new char[hauteur][];
        for (int i = 0; i < hauteur; i++) {
            schema[i] = clavier.nextLine().toCharArray();
        }
        for (int depart = 0; depart < largeur; depart += 3) {
            int colonne = depart;
            for (int i = 1; i < hauteur - 1; i++) {
                boolean aDroite = colonne + 1 < largeur && schema[i][colonne + 1] == '-';
                if (aDroite) {
                    colonne += 3;
                }
            }
            System.out.print(schema[0][depart]);
            System.out.println(schema[hauteur - 1][colonne]);
        }
    }
}
