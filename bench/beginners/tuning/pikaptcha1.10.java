import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        int height = in.nextInt();
        char[][] map = new char[height][];
        for (int i = 0; i < height; i++) {
            map[i] = in.next().toCharArray();
        }
        for (int i = 0; i < height; i++) {
            String line = "";
            for (int j = 0; j < width; j++) {
                if (map[i][j] == '#') {
                    line += "#";
                } else {
                    int passages = 0;
                    if (i > 0 && map[i - 1][j] == '0') passages++;
                    if (i < height - 1 && map[i + 1][j] == '0') passages++;
                    if (j > 1 && map[i][j - 1] == '0') passages++;
                    if (j < width - 1 && map[i][j + 1] == '0') passages++;
                    line += passages;
                }
            }
            System.out.println(line);
        }
    }
}
