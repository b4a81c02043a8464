import java.util.Scanner;

public class Right {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        String[] size = input.nextLine().split(" ");
        int w = Integer.parseInt(size[0]), h = Integer.parseInt(size[1]);
        char[][] grid = new char[h + 2][w + 2];
        for (int y = 1; y <= h; y++) input.nextLine().getChars(0, w, grid[y], 1);
        for (int y = 1; y <= h; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 1; x <= w; x++) {
                char count = '0';
                for (char near : new char[] {grid[y - 1][x], grid[y + 1][x], grid[y][x - 1], grid[y][x + 1]}) {
                    if (near == '0') count++;
                }
                row.append(grid[y][x] == '0' ? count : '#');
            }
            System.out.println(row);
        }
    }
}
