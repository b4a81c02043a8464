import java.util.*;

public class Main {
    static int descend(List<String> rows, int x, int w) {
        for (String row : rows) {
            if (x > 0 && row.charAt(x - 1) == '-') {
                x = x - 3;
            } else if (x < w && row.charAt(x + 1) == '-') {
                x = x + 3;
            }
        }
        return x;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int w = sc.nextInt();
        int h = sc.nextInt();
        sc.nextLine();
        String first = sc.nextLine();
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < h - 2; i++) {
            rows.add(sc.nextLine());
        }
        String last = sc.nextLine();
        for (int x = 0; x < w; x += 3) {
            System.out.println("" + first.charAt(x) + last.charAt(descend(rows, x, w)));
        }
    }
}
