// Counts the turns of each loop and function, and reports them each time that their sum has grown by 1/256.
class DedaleProbes {
    static final long[] counts = new long[Integer.parseInt("COUNT")];
    static long total, limit;

    static void turn(int repeater) {
        counts[repeater]++;
        if (++total > limit) report();
    }

    static void report() {
        StringBuilder line = new StringBuilder("\n@turns ");
        for (long turns : counts) line.append(turns).append(' ');
        System.err.println(line.append('@'));
        limit = total + total / 256 + 64;
    }
}
