/* Starts a student's program as Java 25 at a console would. Its first argument is the main class. */
import java.io.FilterInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

final class JudgeLauncher {
    /* Gives no more than a line at a time, so that a Scanner cannot take what is meant for the next one. */
    private static final class TypedInput extends FilterInputStream {
        TypedInput() {
            super(java.lang.System.in);
        }

        public int available() {
            return 0;
        }

        public int read(byte[] bytes, int start, int room) throws IOException {
            int count = 0;
            for (int next = 0; count < room && next != '\n' && (next = in.read()) >= 0;)
                bytes[start + count++] = (byte) next;
            return count == 0 && room > 0 ? -1 : count;
        }
    }

    /* The student's classes may be called String or Class, and would be meant by those names here. */
    public static void main(java.lang.String[] words) throws java.lang.Throwable {
        if (java.lang.Boolean.getBoolean("judge.typed"))
            java.lang.System.setIn(new TypedInput());
        java.lang.Class<?> program = java.lang.Class.forName(words[0]);
        Method main = null;
        for (Method method : program.getDeclaredMethods()) {
            boolean takesWords = method.getParameterCount() == 1 && method.getParameterTypes()[0] == words.getClass();
            if (method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())
                && (takesWords || (main == null && method.getParameterCount() == 0)))
                main = method;
        }
        if (main == null) {
            java.lang.System.err.println("Error: Main method not found in class " + words[0]
                                         + ". Define it as: public static void main(String[] args)");
            java.lang.System.exit(1);
        }
        java.lang.Object[] arguments = {java.util.Arrays.copyOfRange(words, 1, words.length)};
        try {
            java.lang.Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(instance, main.getParameterCount() == 0 ? null : arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
