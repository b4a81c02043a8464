import java.io.*;
import java.util.*;

public class Main {
    static int n, s;
    static char[][] map;
    static int[][] hunters;
    static int[] start;
    static final int[][] DIRS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    static char at(int r, int c) {
        return r < 0 || c < 0 || r >= n || c >= n ? 'T' : map[r][c];
    }

    static boolean survives(int delay) {
        boolean[][] seen = new boolean[n][n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start[0], start[1], 0});
        while (!queue.isEmpty()) {
            int[] e = queue.remove();
            if (at(e[0], e[1]) == 'D') return true;
            if (at(e[0], e[1]) == 'T' || seen[e[0]][e[1]]) continue;
            seen[e[0]][e[1]] = true;
            int now = (delay + e[2]) / s;
            if (now >= hunters[e[0]][e[1]]) continue;
            for (int[] d : DIRS) queue.add(new int[] {e[0] + d[0], e[1] + d[1], e[2] + 1});
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().split(" ");
        n = Integer.parseInt(first[0]);
        s = Integer.parseInt(first[1]);
        map = new char[n][];
        hunters = new int[n][n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            map[r] = br.readLine().toCharArray();
            Arrays.fill(hunters[r], Integer.MAX_VALUE);
            for (int c = 0; c < n; c++) {
                if (map[r][c] == 'M') start = new int[] {r, c};
                if (map[r][c] == 'H') {
                    hunters[r][c] = 0;
                    queue.add(new int[] {r, c});
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] e = queue.remove();
            for (int[] d : DIRS) {
                int r = e[0] + d[0], c = e[1] + d[1];
                if ((at(r, c) == 'G' || at(r, c) == 'M') && hunters[r][c] == Integer.MAX_VALUE) {
                    hunters[r][c] = hunters[e[0]][e[1]] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        int best = -1;
        for (int jump = 1 << 20; jump > 0; jump /= 2) {
            if (survives(best + jump)) best += jump;
        }
        System.out.println(best);
    }
}
