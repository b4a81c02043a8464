package dedale_support;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/**
 * Runs a program many times in one virtual machine, as {@code java Main} would have.
 *
 * <p>Each run has a class loader of its own, hence fresh static fields, and new standard streams. Its calls of
 * System.exit are turned into calls of {@link #exit}. linux/server.rs describes what is said on descriptor 3.
 * This file must compile under Java 8.
 */
public final class SharedServer {
    private static final InputStream STDIN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream STDOUT = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private static final OutputStream STDERR = new BufferedOutputStream(new FileOutputStream(FileDescriptor.err));
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static final long EXIT_DELAY_MS = 20;
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!(error instanceof Exit)) super.uncaughtException(thread, error);
        }
    };

    private static File folder;
    private static volatile int status;
    /** Once set, the program is as good as ended: nothing that it prints gets out. */
    private static volatile boolean hasExited;

    private SharedServer() {}

    /** The arguments are the folder of the program's classes, and the name of its main class. */
    public static void main(String[] arguments) throws Exception {
        folder = new File(arguments[0]);
        if (!Modifier.isStatic(mainMethod(arguments[1]).getModifiers())) return;
        FileDescriptor socket = new FileDescriptor();
        Field number = FileDescriptor.class.getDeclaredField("fd");
        number.setAccessible(true);
        number.setInt(socket, 3);
        Locale locale = Locale.getDefault();
        Properties properties = System.getProperties();
        try (InputStream requests = new FileInputStream(socket); OutputStream answers = new FileOutputStream(socket)) {
            for (String answer = "ready"; ; answer = run(arguments[1])) {
                answers.write((answer + "\n").getBytes(StandardCharsets.UTF_8));
                Locale.setDefault(locale);
                System.setProperties((Properties) properties.clone());
                Thread.setDefaultUncaughtExceptionHandler(null);
                if (requests.read() < 0) return;
            }
        }
    }

    /** Stands for System.exit. */
    public static void exit(int code) {
        if (!hasExited) status = code;
        hasExited = true;
        throw new Exit();
    }

    private static String run(String mainClass) throws Exception {
        status = 0;
        hasExited = false;
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(new PrintStream(new BufferedOutputStream(new Output(STDOUT), 128), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(new Output(STDERR), 128), true, "UTF-8"));
        Method main = mainMethod(mainClass);
        Thread first = new Thread(THREADS, () -> call(main), "main");
        first.start();
        boolean isClean = awaitThreads();
        hasExited = true;
        STDOUT.flush();
        STDERR.flush();
        return (isClean ? "done " : "last ") + status;
    }

    private static Method mainMethod(String mainClass) throws ReflectiveOperationException {
        Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
        main.setAccessible(true);
        return main;
    }

    private static void call(Method main) {
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable wrapper) {
            Throwable error = wrapper instanceof InvocationTargetException ? wrapper.getCause() : wrapper;
            if (hasExited) return;
            status = 1;
            hideOurFrames(error);
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
        }
    }

    /** Removes what lies below the program's first frame. */
    private static void hideOurFrames(Throwable error) {
        for (int depth = 0; error != null && depth < 10; error = error.getCause(), depth++) {
            StackTraceElement[] frames = error.getStackTrace();
            int kept = frames.length;
            while (kept > 0 && frames[kept - 1].getClassName().matches("(java|jdk|sun|dedale_support)\\..*")) kept--;
            error.setStackTrace(Arrays.copyOf(frames, kept));
        }
    }

    /** Waits as long as a virtual machine would live, and says whether no thread is left. */
    private static boolean awaitThreads() throws InterruptedException {
        while (true) {
            Thread[] threads = new Thread[THREADS.activeCount() + 8];
            int count = THREADS.enumerate(threads);
            Thread awaited = null;
            for (int index = 0; index < count; index++) {
                if (!threads[index].isDaemon()) awaited = threads[index];
            }
            if (awaited == null) return count == 0;
            boolean hadExited = hasExited;
            awaited.join(EXIT_DELAY_MS);
            if (hadExited && awaited.isAlive()) return false;
        }
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Standard input, which stays open when the program closes it. */
    private static final class Input extends FilterInputStream {
        Input() {
            super(STDIN);
        }

        @Override
        public void close() {}
    }

    /** A standard output, which stays open when the program closes it. */
    private static final class Output extends OutputStream {
        private final OutputStream stream;

        Output(OutputStream stream) {
            this.stream = stream;
        }

        @Override
        public void write(int value) throws IOException {
            if (!hasExited) stream.write(value);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (!hasExited) stream.write(bytes, start, length);
        }
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(SharedServer.class.getName())) return SharedServer.class;
            try {
                byte[] bytes = classFile(name);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException cause) {
                throw new ClassNotFoundException(name);
            }
        }
    }

    private static synchronized byte[] classFile(String name) throws IOException {
        if (!CLASS_FILES.containsKey(name)) {
            File file = new File(folder, name.replace('.', '/') + ".class");
            CLASS_FILES.put(name, withOurExit(Files.readAllBytes(file.toPath())));
        }
        return CLASS_FILES.get(name);
    }

    /** Adds this class to a class file's constant pool, and points the reference to System.exit at it. */
    private static byte[] withOurExit(byte[] bytes) throws IOException {
        final int utf8 = 1, longNumber = 5, doubleNumber = 6, classInfo = 7, methodReference = 10;
        // By tag, the size of a constant after its tag.
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] starts = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            starts[index] = end;
            end += 1 + sizes[tag] + (tag == utf8 ? file.getChar(end + 1) : 0);
            if (tag == longNumber || tag == doubleNumber) index++;
        }
        for (int start : starts) {
            if (start > 0 && bytes[start] == methodReference
                    && nameOf(file, starts, file.getChar(start + 1)).equals("java/lang/System")
                    && nameOf(file, starts, file.getChar(start + 3)).equals("exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(result);
        out.write(bytes, 0, end);
        out.writeByte(utf8);
        out.writeUTF(SharedServer.class.getName().replace('.', '/'));
        out.writeByte(classInfo);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return result.toByteArray();
    }

    /** The name that a class constant, or a name-and-type constant, starts with. */
    private static String nameOf(ByteBuffer file, int[] starts, int index) {
        int name = starts[file.getChar(starts[index] + 1)];
        return new String(file.array(), name + 3, file.getChar(name + 1), StandardCharsets.UTF_8);
    }
}
