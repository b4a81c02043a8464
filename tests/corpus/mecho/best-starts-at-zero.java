// verdict: wrong-answer
// mistake: zero-for-impossible
// The best wait starts at 0, which is printed when no wait works.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class Mecho {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private static int size;
    private static int speed;
    private static String[] forest;
    private static int[][] beeTime;

    private static char at(int row, int col) {
        if (row < 0 || col < 0 || row >= size || col >= size) {
            return 'T';
        }
        return forest[row].charAt(col);
    }

    private static boolean canGetHome(int[] start, int wait) {
        boolean[][] visited = new boolean[size][size];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] current = queue.remove();
            for (int[] d : DIRECTIONS) {
                int row = current[0] + d[0], col = current[1] + d[1], steps = current[2] + 1;
                if (at(row, col) == 'D') {
                    return true;
                }
                if (at(row, col) == 'G' && !visited[row][col] && wait + steps / speed < beeTime[row][col]) {
                    visited[row][col] = true;
                    queue.add(new int[] {row, col, steps});
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        size = scanner.nextInt();
        speed = scanner.nextInt();
        forest = new String[size];
        beeTime = new int[size][size];
        Queue<int[]> queue = new ArrayDeque<>();
        int[] start = null;
        for (int row = 0; row < size; row++) {
            forest[row] = scanner.next();
            for (int col = 0; col < size; col++) {
                beeTime[row][col] = Integer.MAX_VALUE;
                if (at(row, col) == 'H') {
                    beeTime[row][col] = 0;
                    queue.add(new int[] {row, col});
                } else if (at(row, col) == 'M') {
                    start = new int[] {row, col, 0};
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] current = queue.remove();
            for (int[] d : DIRECTIONS) {
                int row = current[0] + d[0], col = current[1] + d[1];
                if ((at(row, col) == 'G' || at(row, col) == 'M') && beeTime[row][col] == Integer.MAX_VALUE) {
                    beeTime[row][col] = beeTime[current[0]][current[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        int best = 0;
        int low = 0, high = beeTime[start[0]][start[1]] - 1;
        while (low <= high) {
            int middle = (low + high) / 2;
            if (canGetHome(start, middle)) {
                best = middle;
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        System.out.println(best);
    }
}
