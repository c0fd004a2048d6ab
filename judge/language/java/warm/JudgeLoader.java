/* Loads a program's classes anew, and so with fresh static fields.
 *
 * A call names its method by an entry of the class file's constant pool, which names a class by another. Two entries
 * are added for JudgeExit, and the one for System.exit is pointed at them. No instruction changes:
 *
 *     #7 Methodref #8.#9        #8 Class java/lang/System        #9 exit:(I)V        becomes
 *     #7 Methodref #41.#9       #41 Class #40                    #40 judge/warm/JudgeExit */
package judge.warm;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

final class JudgeLoader extends ClassLoader {
    private static final byte TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    /* Of an entry, by its tag. A text's own bytes follow. */
    private static final int[] ENTRY_BYTES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final int COUNT_AT = 8, POOL_AT = 10;
    private static final byte[] STAND_IN = "judge/warm/JudgeExit".getBytes(StandardCharsets.UTF_8);

    private final String[] folders;

    JudgeLoader(String[] folders) {
        super(getPlatformClassLoader());
        this.folders = folders;
    }

    /* Whether the entry that is named at `at` names this text in its turn. */
    private static boolean leadsTo(ByteBuffer file, int[] starts, int at, String text) {
        int start = starts[file.getChar(starts[file.getChar(at)] + 1)];
        return text.equals(new String(file.array(), start + 3, file.getChar(start + 1), StandardCharsets.UTF_8));
    }

    private static byte[] withExitReplaced(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(COUNT_AT), end = POOL_AT;
        int[] starts = new int[count];
        for (int entry = 1; entry < count; entry++) {
            byte tag = bytes[end];
            starts[entry] = end;
            end += ENTRY_BYTES[tag] + (tag == TEXT ? file.getChar(end + 1) : 0);
            entry += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int start : starts)
            if (bytes[start] == METHOD && leadsTo(file, starts, start + 1, "java/lang/System")
                && leadsTo(file, starts, start + 3, "exit"))
                file.putChar(start + 1, (char) (count + 1));
        file.putChar(COUNT_AT, (char) (count + 2));
        return ByteBuffer.allocate(bytes.length + ENTRY_BYTES[TEXT] + STAND_IN.length + ENTRY_BYTES[CLASS])
            .put(bytes, 0, end)
            .put(TEXT).putChar((char) STAND_IN.length).put(STAND_IN)
            .put(CLASS).putChar((char) count)
            .put(bytes, end, bytes.length - end)
            .array();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(JudgeExit.class.getName()))
            return JudgeExit.class;
        for (String folder : folders) {
            File file = new File(folder, name.replace('.', '/').concat(".class"));
            if (!file.isFile())
                continue;
            try (InputStream stream = new FileInputStream(file)) {
                byte[] bytes = withExitReplaced(stream.readAllBytes());
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException | RuntimeException | LinkageError unusual) {
                /* The program might catch it, and then do what it never does in a new JVM. */
                Runtime.getRuntime().halt(1);
            }
        }
        throw new ClassNotFoundException(name);
    }
}
