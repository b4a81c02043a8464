// Goes at the end of a Java program with mutants, and runs many of them in one virtual machine. Each run loads the
// program's classes anew, so that its static fields start afresh. The input is a line with the seconds allowed,
// then for each job a line `MUTANT BUDGET LENGTH` and that many bytes. The answers are those of mutants.py.

public class DedaleProbes extends ClassLoader {
    public static int mutant;
    static long turns, budget;
    static boolean hasFailed;
    static final java.util.BitSet reached = new java.util.BitSet();
    static final java.util.Map<String, byte[]> classes = new java.util.HashMap<>();

    @SuppressWarnings("serial")
    static class Stop extends Error {
        Stop() {
            super(null, null, false, false);
        }
    }

    public static void turn(int repeater) {
        if (++turns > budget) exit(1);
    }

    public static void reach(int line) {
        if (mutant == 0) reached.set(line);
    }

    public static void drop(Object value) {}

    public static void exit(int status) {
        hasFailed |= status != 0;
        throw new Stop();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        if (name.startsWith("java.") || name.startsWith("jdk.") || name.contains("DedaleProbes")) {
            return DedaleProbes.class.getClassLoader().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        if (!classes.containsKey(name)) {
            try (java.io.InputStream file = DedaleProbes.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                for (int next; (next = file.read()) >= 0; ) bytes.write(next);
                classes.put(name, bytes.toByteArray());
            } catch (Exception error) {
                throw new ClassNotFoundException(name);
            }
        }
        return defineClass(name, classes.get(name), 0, classes.get(name).length);
    }

    static void note(Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        hasFailed |= !(error instanceof Stop);
    }

    static String run(byte[] input) throws Exception {
        java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
        System.setIn(new java.io.ByteArrayInputStream(input));
        System.setOut(new java.io.PrintStream(output, false, "UTF-8"));
        System.setErr(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
        turns = 0;
        hasFailed = false;
        reached.clear();
        try {
            Class<?> program = new DedaleProbes().loadClass("MAIN_CLASS");
            java.lang.reflect.Method start = program.getDeclaredMethod("main", String[].class);
            start.setAccessible(true);
            start.invoke(null, (Object) new String[0]);
            Thread[] threads = new Thread[8];
            for (int index = Thread.enumerate(threads); index-- > 0; ) {
                if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) threads[index].join();
            }
        } catch (Throwable error) {
            note(error);
        }
        if (hasFailed || output.size() > 1 << 20) return "null";
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : output.toString("UTF-8").toCharArray()) {
            if (letter >= ' ' && letter < 127 && letter != '"' && letter != '\\') quoted.append(letter);
            else quoted.append('\\').append('u').append(Integer.toHexString(0x10000 + letter), 1, 5);
        }
        return quoted.append('"').toString();
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] arguments) throws Exception {
        java.io.DataInputStream jobs = new java.io.DataInputStream(new java.io.BufferedInputStream(System.in));
        java.io.PrintStream answers = System.out;
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> note(error));
        long end = System.nanoTime() + (long) (1e9 * Double.parseDouble(jobs.readLine()));
        for (String job; (job = jobs.readLine()) != null; ) {
            String[] numbers = job.split(" ");
            mutant = Integer.parseInt(numbers[0]);
            budget = Long.parseLong(numbers[1]);
            byte[] input = new byte[Integer.parseInt(numbers[2])];
            jobs.readFully(input);
            String output = run(input);
            answers.println("[" + output + "," + turns + "," + java.util.Arrays.toString(reached.stream().toArray()) + "]");
            if (System.nanoTime() > end) break;
        }
    }
}
