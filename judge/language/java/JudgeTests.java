/* Runs one compiled file of tests, and reports to the judge as test_reports/events.h describes. JudgeJUnit4 and
 * JudgeJUnit5 are the frameworks' sides; the kit has only those that the exercise needs. */
package judge.tests;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

public abstract class JudgeTests {
    static final String TEST_CLASSES = ".judge/test-classes", OWN_SOURCES = ".judge/own-sources";
    private static final int MAX_TEXT = 2000, MAX_CAUSES = 10, TEST_MARK = 0x1e;
    private static final PrintStream OUTPUT = System.out;
    private static FileOutputStream reply;
    private static List<String> ownSources;
    private static boolean hasLoaded;

    /* None means all. */
    static final Set<String> wanted = new LinkedHashSet<>();

    /* Runs those of the classes that are tests of this framework. */
    abstract void run(List<Class<?>> classes);

    private static void quote(StringBuilder line, String text) {
        line.append('"');
        for (int point : text.codePoints().limit(MAX_TEXT).toArray()) {
            if (point == '"' || point == '\\' || point < ' ')
                line.append("\\u").append(Integer.toHexString(0x10000 | (point == 0 ? '0' : point)), 1, 5);
            else
                line.appendCodePoint(point);
        }
        line.append('"');
    }

    private static synchronized void send(String event, Map<String, Object> fields) {
        StringBuilder line = new StringBuilder("{\"event\":\"" + event + "\"");
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            line.append(",\"").append(field.getKey()).append("\":");
            if (field.getValue() instanceof String)
                quote(line, (String) field.getValue());
            else
                line.append(field.getValue());
        }
        try {
            reply.write(line.append("}\n").toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    static Map<String, Object> outcome(String status, String message) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("status", status);
        fields.put("message", message);
        return fields;
    }

    private static String ownSourceOf(StackTraceElement frame) {
        for (String source : ownSources)
            if (("/" + source).endsWith("/" + frame.getFileName()) && !frame.getClassName().matches("(java|jdk|org)\\..*"))
                return source;
        return null;
    }

    private static String lineOf(String source, int number) {
        try {
            return Files.readAllLines(Paths.get(source)).get(number - 1).trim();
        } catch (IOException | IndexOutOfBoundsException problem) {
            return null;
        }
    }

    /* The innermost frame of the student's. The error arose there if only the library's frames lie above it. */
    private static boolean addPlace(Map<String, Object> fields, Throwable error) {
        boolean aroseThere = true;
        for (StackTraceElement frame : error.getStackTrace()) {
            String source = ownSourceOf(frame);
            if (source == null) {
                aroseThere &= frame.getClassName().matches("(java|jdk)\\..*");
                continue;
            }
            fields.put("place", source + ", line " + frame.getLineNumber());
            fields.put("source", lineOf(source, frame.getLineNumber()));
            if (aroseThere)
                fields.put("trace", error + "\n\tat " + frame);
            return true;
        }
        return false;
    }

    /* Some libraries spread one sentence over lines, and the first line must say it all. */
    static Map<String, Object> outcomeOf(Throwable error) {
        /* A test's own timeout is a demand of the test's, and no error in the student's code. */
        boolean isAssertion = error instanceof AssertionError ||
                              error.getClass().getSimpleName().matches("TestTimedOutException|TimeoutException") &&
                                  String.valueOf(error.getMessage()).contains("timed out after");
        String words = String.valueOf(error.getMessage()).trim(), kind = error.getClass().getSimpleName();
        String bare = error.getCause() == null ? kind : kind + ": " + error.getCause();
        String message = error.getMessage() == null ? bare : isAssertion ? words : kind + ": " + words;
        String oneLine = message.replaceAll("\\s*\\n\\s*", " ");
        Map<String, Object> fields = outcome(isAssertion ? "failed" : "erred", oneLine.length() < 200 ? oneLine : message);
        Throwable cause = error;
        for (int depth = 0; cause != null && depth < MAX_CAUSES && !addPlace(fields, cause); depth++)
            cause = cause.getCause();
        if (isAssertion)
            fields.remove("trace");
        return fields;
    }

    /* Gradescope's own samples, and the courses that follow them, each declare a @GradedTest. */
    private static void addGrading(Map<String, Object> fields, Annotation annotation) {
        for (Method member : annotation.annotationType().getDeclaredMethods()) {
            try {
                member.setAccessible(true);
                Object value = member.invoke(annotation);
                if (member.getName().matches("max_score|maxScore|points"))
                    fields.put("weight", value);
                else if (member.getName().equals("visibility"))
                    fields.put("hidden", !value.toString().equalsIgnoreCase("visible"));
                else if (member.getName().equals("name") && !value.equals(member.getDefaultValue()))
                    fields.put("description", value);
            } catch (ReflectiveOperationException problem) {
                throw new IllegalStateException(problem);
            }
        }
    }

    static void start(String id) {
        OUTPUT.write(TEST_MARK);
        OUTPUT.flush();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", id);
        send("start", fields);
    }

    static void result(String id, String className, String name, Collection<Annotation> annotations,
                       Map<String, Object> fields) {
        fields.put("id", id);
        fields.put("owner", className.substring(className.lastIndexOf('.') + 1).replace('$', '.'));
        fields.put("name", name);
        for (Annotation annotation : annotations)
            if (annotation.annotationType().getSimpleName().equals("GradedTest"))
                addGrading(fields, annotation);
        OUTPUT.flush();
        send("result", fields);
    }

    static void fault(Map<String, Object> fields) {
        send("fault", fields);
    }

    static void loaded() {
        if (hasLoaded)
            return;
        hasLoaded = true;
        send("ready", new LinkedHashMap<>());
        send("loaded", new LinkedHashMap<>());
    }

    private static JudgeTests framework(String name) throws ReflectiveOperationException {
        try {
            return (JudgeTests) Class.forName("judge.tests." + name).getDeclaredConstructor().newInstance();
        } catch (ClassNotFoundException unwanted) {
            return null;
        }
    }

    public static void main(String[] words) throws IOException, ReflectiveOperationException {
        reply = new FileOutputStream("/dev/fd/3");
        ownSources = Files.readAllLines(Paths.get(OWN_SOURCES));
        BufferedReader ids = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String id; (id = ids.readLine()) != null;)
            wanted.add(id);
        List<Class<?>> classes = new ArrayList<>();
        for (String name : Files.readAllLines(Paths.get(TEST_CLASSES)))
            classes.add(Class.forName(name, false, JudgeTests.class.getClassLoader()));
        for (String name : new String[] {"JudgeJUnit4", "JudgeJUnit5"}) {
            JudgeTests framework = framework(name);
            if (framework != null)
                framework.run(classes);
        }
        loaded();
        OUTPUT.flush();
        send("end", new LinkedHashMap<>());
        /* Without waiting for any thread that the student's code has left. */
        Runtime.getRuntime().halt(0);
    }
}
