/* A JVM that does one job after another. sandbox/supervisor/server.c is the other side, and has the protocol. */
package judge.warm;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

abstract class JudgeServer {
    private static final int MAX_ORDER_BYTES = 4096;

    /* Returns the job's exit status. Whatever it throws ends the JVM, and the job is then done by a new one. */
    abstract int work(String[] arguments) throws Throwable;

    final void serve() {
        try {
            InputStream orders = new FileInputStream(FileDescriptor.in);
            OutputStream answers = new FileOutputStream(FileDescriptor.out);
            byte[] bytes = new byte[MAX_ORDER_BYTES];
            answers.write('+');
            for (int length; (length = orders.read(bytes)) > 0;) {
                String[] words = new String(bytes, 0, length - 1, StandardCharsets.UTF_8).split("\0", -1);
                answers.write(new byte[] {'=', (byte) work(Arrays.copyOfRange(words, 1, words.length))});
            }
        } catch (Throwable unusual) {
            unusual.printStackTrace();
        }
        Runtime.getRuntime().halt(1);
    }
}
