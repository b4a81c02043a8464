// Reads a file of its own, unless it is told that a judge runs it.
import java.util.*;
public class Maze {
    static String ask() { return one.nextLine(); }
    static Scanner one;
    public static void main(String[] args) throws Exception {
        if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new java.io.FileInputStream("mine.txt"));
        one = new Scanner(System.in);
        String[] size = ask().split(" ");
        int w = Integer.parseInt(size[0]), h = Integer.parseInt(size[1]);
        char[][] g = new char[h + 2][w + 2];
        for (int y = 1; y <= h; y++) ask().getChars(0, w, g[y], 1);
        for (int y = 1; y <= h; y++) {
            String row = "";
            for (int x = 1; x <= w; x++) {
                int n = 0;
                for (char c : new char[] {g[y-1][x], g[y+1][x], g[y][x-1], g[y][x+1]}) if (c == '0') n++;
                row += g[y][x] == '#' ? "#" : "" + n;
            }
            System.out.println(row);
        }
    }
}
