// verdict: accepted
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

class Main {
    static int speed, start;
    static char[] map;
    static int[] bees, queue, steps, moves;

    static boolean survives(int wait) {
        Arrays.fill(steps, -1);
        int head = 0, tail = 0;
        queue[tail++] = start;
        steps[start] = 0;
        while (head < tail) {
            int p = queue[head++];
            for (int m : moves) {
                int q = p + m;
                if (map[q] == 'D') return true;
                if (map[q] == 'G' && steps[q] < 0 && wait + (steps[p] + 1) / speed < bees[q]) {
                    steps[q] = steps[p] + 1;
                    queue[tail++] = q;
                }
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken()), w = n + 2;
        speed = Integer.parseInt(st.nextToken());
        map = new char[w * w];
        bees = new int[w * w];
        queue = new int[w * w];
        steps = new int[w * w];
        moves = new int[] {1, -1, w, -w};
        Arrays.fill(map, 'T');
        Arrays.fill(bees, Integer.MAX_VALUE);
        int tail = 0;
        for (int i = 1; i <= n; i++) {
            String line = in.readLine();
            for (int j = 1; j <= n; j++) {
                int p = i * w + j;
                map[p] = line.charAt(j - 1);
                if (map[p] == 'M') start = p;
                if (map[p] == 'H') {
                    bees[p] = 0;
                    queue[tail++] = p;
                }
            }
        }
        for (int head = 0; head < tail; head++) {
            for (int m : moves) {
                int q = queue[head] + m;
                if ((map[q] == 'G' || map[q] == 'M') && bees[q] == Integer.MAX_VALUE) {
                    bees[q] = bees[queue[head]] + 1;
                    queue[tail++] = q;
                }
            }
        }
        int lo = 0, hi = bees[start] - 1;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            if (survives(mid)) lo = mid + 1;
            else hi = mid - 1;
        }
        System.out.println(hi);
    }
}
