/* The streams and the exit status of the case that is running. JudgeLoader turns System.exit into `exit` here. */
package judge.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;

public final class JudgeExit {
    private static final class Printed extends BufferedOutputStream {
        Printed(String path) throws IOException {
            super(new FileOutputStream(path));
        }

        PrintStream printer(String property) throws IOException {
            return new PrintStream(this, true, System.getProperty(property, Charset.defaultCharset().name()));
        }

        /* How much of what was never flushed a new JVM would lose depends on its version. */
        synchronized void cutOff() throws IOException {
            if (count > 0)
                Runtime.getRuntime().halt(1);
            out.close();
        }
    }

    private static Closeable input;
    private static Printed output, errors;
    private static Integer status;

    private JudgeExit() {}

    static synchronized void beginCase() throws IOException {
        FileInputStream fed = new FileInputStream("/dev/fd/0");
        input = fed;
        output = new Printed("/dev/fd/1");
        errors = new Printed("/dev/fd/2");
        status = null;
        System.setIn(new BufferedInputStream(fed));
        System.setOut(output.printer("stdout.encoding"));
        System.setErr(errors.printer("stderr.encoding"));
    }

    /* The first status that is given counts. */
    static synchronized int endCase(int given) {
        try {
            if (status == null) {
                status = given;
                output.cutOff();
                errors.cutOff();
                input.close();
            }
        } catch (IOException unusual) {
            Runtime.getRuntime().halt(1);
        }
        return status;
    }

    /* A `finally` that runs after this has no streams. If it opens one, writes a file or never ends,
     * a new JVM decides. */
    public static void exit(int given) {
        endCase(given);
        throw new Error("the case has ended");
    }
}
