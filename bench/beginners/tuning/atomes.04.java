import java.util.*;

public class Main {
    static class Node {
        int row, col;
        String path;

        Node(int row, int col, String path) {
            this.row = row;
            this.col = col;
            this.path = path;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int flag = sc.nextInt();
        int rows = sc.nextInt();
        int cols = sc.nextInt();
        String[] ice = new String[rows];
        for (int i = 0; i < rows; i++) ice[i] = sc.next();

        int[] dr = {0, 1};
        int[] dc = {1, 0};
        String letters = "DB";
        boolean[][] seen = new boolean[rows][cols];
        Queue<Node> queue = new LinkedList<>();
        queue.add(new Node(0, 0, ""));
        seen[0][0] = true;
        while (!queue.isEmpty()) {
            Node n = queue.poll();
            if (n.row == rows - 1 && n.col == cols - 1) {
                System.out.println(n.path.length());
                if (flag == 1) System.out.println(n.path);
                return;
            }
            for (int k = 0; k < dr.length; k++) {
                int r = n.row, c = n.col;
                while (r + dr[k] >= 0 && r + dr[k] < rows && c + dc[k] >= 0 && c + dc[k] < cols
                        && ice[r + dr[k]].charAt(c + dc[k]) == '.') {
                    r += dr[k];
                    c += dc[k];
                }
                if (!seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new Node(r, c, n.path + letters.charAt(k)));
                }
            }
        }
        System.out.println(-1);
    }
}
