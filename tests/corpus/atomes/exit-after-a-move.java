// verdict: wrong-answer
// mistake: start-is-exit
// Looks for the exit only after a move, so a 1x1 map gives -1.
import java.util.LinkedList;
import java.util.Scanner;

class Atomes {
    static class State {
        int row, col;
        char move;
        State before;

        State(int row, int col, char move, State before) {
            this.row = row;
            this.col = col;
            this.move = move;
            this.before = before;
        }
    }

    static void report(State last, int flag) {
        StringBuilder path = new StringBuilder();
        for (State s = last; s.before != null; s = s.before) path.append(s.move);
        System.out.println(path.length());
        if (flag == 1) System.out.println(path.reverse());
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int flag = sc.nextInt(), rows = sc.nextInt(), cols = sc.nextInt();
        char[][] map = new char[rows][];
        for (int i = 0; i < rows; i++) map[i] = sc.next().toCharArray();
        int[] dr = {0, 0, -1, 1}, dc = {-1, 1, 0, 0};
        boolean[][] done = new boolean[rows][cols];
        LinkedList<State> queue = new LinkedList<>();
        queue.add(new State(0, 0, ' ', null));
        done[0][0] = true;
        while (!queue.isEmpty()) {
            State s = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = s.row, c = s.col;
                while (r >= 0 && r < rows && c >= 0 && c < cols && map[r][c] != '#') {
                    r += dr[d];
                    c += dc[d];
                }
                r -= dr[d];
                c -= dc[d];
                if (done[r][c]) continue;
                done[r][c] = true;
                State next = new State(r, c, "GDHB".charAt(d), s);
                if (r == rows - 1 && c == cols - 1) {
                    report(next, flag);
                    return;
                }
                queue.add(next);
            }
        }
        System.out.println(-1);
    }
}
