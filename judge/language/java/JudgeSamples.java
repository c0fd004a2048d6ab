/* Reports where a program is, every few milliseconds. interface/flavour.h has the format. A system class loader
 * is the one way to start before any main class without an agent's jar. */
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

public final class JudgeSamples extends ClassLoader implements Runnable {
    private static final int SAMPLE_MILLISECONDS = 5, MOST_FRAMES = 60;

    public JudgeSamples(ClassLoader parent) {
        super(parent);
        Thread sampler = new Thread(this);
        sampler.setDaemon(true);
        sampler.start();
    }

    /* Without the frames of Java's own modules, whose Stack.java is not the student's. */
    private static byte[] sampleOf(StackTraceElement[] frames) {
        StringBuilder sample = new StringBuilder("\n@judge sample\n");
        int depth = 0;
        for (StackTraceElement frame : frames)
            if (frame.getModuleName() == null && frame.getLineNumber() > 0 && depth < MOST_FRAMES)
                sample.append("@judge\t").append(depth++).append('\t').append(frame.getLineNumber()).append('\t')
                    .append(frame.getFileName()).append("\t\n");
        return (depth > 0 ? sample.toString() : "").getBytes(StandardCharsets.UTF_8);
    }

    public void run() {
        FileOutputStream errors = new FileOutputStream(FileDescriptor.err);
        try {
            for (;;) {
                Thread.sleep(SAMPLE_MILLISECONDS);
                for (java.util.Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet())
                    if (thread.getKey() != Thread.currentThread() && thread.getKey().getState() == Thread.State.RUNNABLE)
                        errors.write(sampleOf(thread.getValue()));
            }
        } catch (InterruptedException | IOException ended) {
            return;
        }
    }
}
