// verdict: wrong-answer
// mistake: hands-swapped
// Lists the headings anticlockwise but turns as if they ran clockwise, which swaps the hands.
import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        int height = in.nextInt();
        char[][] grid = new char[height][];
        String arrows = ">^<v";
        int[] dx = {1, 0, -1, 0};
        int[] dy = {0, -1, 0, 1};
        int startX = 0, startY = 0, dir = 0;
        for (int i = 0; i < height; i++) {
            grid[i] = in.next().toCharArray();
            for (int j = 0; j < width; j++) {
                if (arrows.indexOf(grid[i][j]) >= 0) {
                    dir = arrows.indexOf(grid[i][j]);
                    startX = j;
                    startY = i;
                    grid[i][j] = '0';
                }
            }
        }
        String side = in.next();
        int[] turns = side.equals("R") ? new int[] {1, 0, 3, 2} : new int[] {3, 0, 1, 2};

        int x = startX, y = startY;
        do {
            for (int turn : turns) {
                int d = (dir + turn) % 4;
                int nx = x + dx[d], ny = y + dy[d];
                if (nx >= 0 && nx < width && ny >= 0 && ny < height && grid[ny][nx] != '#') {
                    x = nx;
                    y = ny;
                    dir = d;
                    grid[y][x]++;
                    break;
                }
            }
        } while (x != startX || y != startY);

        for (char[] row : grid) {
            System.out.println(new String(row));
        }
    }
}
