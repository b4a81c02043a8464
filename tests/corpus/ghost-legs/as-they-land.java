// verdict: wrong-answer
// mistake: bottom-order
// Prints the right pairs, in the order of the bottom labels.
import java.util.Scanner;

class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int W = in.nextInt();
        int H = in.nextInt();
        if (in.hasNextLine()) {
            in.nextLine();
        }
        char[] labels = in.nextLine().toCharArray();
        for (int i = 1; i < H - 1; i++) {
            String line = in.nextLine();
            for (int x = 0; x + 3 < W; x += 3) {
                if (line.charAt(x + 1) == '-') {
                    char tmp = labels[x];
                    labels[x] = labels[x + 3];
                    labels[x + 3] = tmp;
                }
            }
        }
        String bottom = in.nextLine();
        for (int x = 0; x < W; x += 3) {
            System.out.println("" + labels[x] + bottom.charAt(x));
        }
    }
}
