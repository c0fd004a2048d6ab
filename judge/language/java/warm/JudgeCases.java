/* Runs one program's cases in one JVM, each with classes and streams of its own. Its arguments are the class path,
 * the main class, and the words that every case begins with.
 *
 * JudgeScreen has seen to it that the program can reach little else. */
package judge.warm;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;

public final class JudgeCases extends JudgeServer {
    private static final int FIRST_WORD = 2;

    private final String[] command;
    private final Locale locale = Locale.getDefault(), display = Locale.getDefault(Locale.Category.DISPLAY),
                         format = Locale.getDefault(Locale.Category.FORMAT);
    private final Properties properties = System.getProperties();

    private JudgeCases(String[] command) {
        this.command = command;
    }

    /* So that a trace reads as it does from a new JVM. */
    private static void dropOwnFrames(Throwable thrown) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (; thrown != null && seen.add(thrown); thrown = thrown.getCause()) {
            StackTraceElement[] frames = thrown.getStackTrace();
            int kept = 0;
            while (kept < frames.length && !frames[kept].getClassName().startsWith("judge.warm."))
                kept++;
            if (kept == frames.length)
                continue;
            while (kept > 0 && frames[kept - 1].getModuleName() != null)
                kept--;
            thrown.setStackTrace(Arrays.copyOf(frames, kept));
        }
    }

    private static int reportUncaught(Throwable thrown) {
        if (thrown instanceof VirtualMachineError)
            throw new IllegalStateException("it may have struck within one of Java's own classes");
        dropOwnFrames(thrown);
        Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), thrown);
        return 1;
    }

    private int callMain(String[] arguments) throws ReflectiveOperationException {
        String[] words = Arrays.copyOfRange(command, FIRST_WORD, command.length + arguments.length);
        System.arraycopy(arguments, 0, words, command.length - FIRST_WORD, arguments.length);
        Method main = new JudgeLoader(command[0].split(File.pathSeparator)).loadClass(command[1])
            .getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class)
            throw new NoSuchMethodException("main");
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) words);
            return 0;
        } catch (InvocationTargetException thrown) {
            return reportUncaught(thrown.getCause());
        } catch (Error ofInitialising) {
            return reportUncaught(ofInitialising);
        }
    }

    /* As a JVM does before it ends. The supervisor sees any daemon that is left. */
    private static void awaitOtherThreads() throws InterruptedException {
        for (boolean hasWaited = true; hasWaited;) {
            hasWaited = false;
            Thread[] threads = new Thread[2 * Thread.activeCount()];
            for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
                if (thread == Thread.currentThread() || thread.isDaemon())
                    continue;
                thread.join();
                hasWaited = true;
            }
        }
    }

    @Override
    int work(String[] arguments) throws Throwable {
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
        JudgeExit.beginCase();
        int status = callMain(arguments);
        Thread.interrupted();
        awaitOtherThreads();
        return JudgeExit.endCase(status);
    }

    public static void main(String[] command) throws IOException {
        /* The first channel leaves a socket open for good, which must not be taken for a file of some case's. */
        new FileInputStream("/dev/null").getChannel().close();
        System.setProperty("java.class.path", command[0]);
        System.setProperty("judge.resident", "true");
        new JudgeCases(command).serve();
    }
}
