import java.util.Scanner;

public class Main {
    static int[][] MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        int height = in.nextInt();
        char[][] maze = new char[height][];
        int startRow = 0, startCol = 0, heading = 0;
        for (int r = 0; r < height; r++) {
            maze[r] = in.next().toCharArray();
            for (int c = 0; c < width; c++) {
                int k = "^>v<".indexOf(maze[r][c]);
                if (k >= 0) {
                    startRow = r;
                    startCol = c;
                    heading = k;
                    maze[r][c] = '0';
                }
            }
        }
        String side = in.next();
        int[] order = {1, 0, 3, 2};
        if (side == "L") {
            order = new int[] {3, 0, 1, 2};
        }
        int row = startRow, col = startCol;
        do {
            for (int turn : order) {
                int h = (heading + turn) % 4;
                int r = row + MOVES[h][0];
                int c = col + MOVES[h][1];
                if (r >= 0 && r < height && c >= 0 && c < width && maze[r][c] != '#') {
                    row = r;
                    col = c;
                    heading = h;
                    maze[r][c]++;
                    break;
                }
            }
        } while (row != startRow || col != startCol);
        for (char[] line : maze) {
            System.out.println(new String(line));
        }
    }
}
