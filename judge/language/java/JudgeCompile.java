/* Compiles a submission with each file of tests in turn, and runs none of it. Its arguments are the folder to write
 * under the temporary one, the class path, three words for each batch, "--", and the student's sources.
 *
 * It fails only if no batch compiles and the submission does not compile alone either. What it then prints owes
 * nothing to a secret file. */
package judge.tests;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

public final class JudgeCompile {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*+package\\s++([\\w.]++)\\s*+;");
    /* A student's classes must not stand in for these. */
    private static final Pattern RESERVED =
        Pattern.compile("(org/(junit|hamcrest|assertj|opentest4j)|junit|judge/tests)/.*|(.*/)?module-info.java");
    private static final Path HOME = Paths.get(System.getProperty("java.io.tmpdir"));
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    /* Of the submission at hand, since a resident compiler goes on to others. */
    private static StandardJavaFileManager manager;

    private final Path work, classes;
    private final String classPath;
    /* By the path that its package gives it, so that the compiler can find one that it is not told of. */
    private final Map<String, Path> sources = new LinkedHashMap<>();
    private final List<String> testClasses = new ArrayList<>();
    private String messages;

    private JudgeCompile(Path work, Path classes, String classPath) throws IOException {
        this.work = work;
        this.classes = classes;
        this.classPath = withJarsNamed(classPath);
    }

    /* The launchers understand a folder and a star, but the compiler itself does not. */
    private static String withJarsNamed(String classPath) throws IOException {
        List<String> entries = new ArrayList<>();
        for (String entry : classPath.split(":")) {
            Path folder = Paths.get(entry).toAbsolutePath().getParent();
            if (!entry.endsWith("*")) {
                entries.add(entry);
            } else if (Files.isDirectory(folder)) {
                try (Stream<Path> files = Files.list(folder)) {
                    files.map(Path::toString).filter(name -> name.matches("(?i).*\\.jar")).sorted().forEach(entries::add);
                }
            }
        }
        return String.join(":", entries);
    }

    private static String placeOf(Path source) throws IOException {
        Matcher found = PACKAGE.matcher(new String(Files.readAllBytes(source), StandardCharsets.ISO_8859_1));
        return (found.find() ? found.group(1).replace('.', '/') + "/" : "") + source.getFileName();
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to);
    }

    /* The first of a name counts. */
    private boolean add(Path source) throws IOException {
        String place = placeOf(source);
        if (RESERVED.matcher(place).matches() || sources.containsKey(place))
            return false;
        sources.put(place, work.resolve(place));
        copy(source, work.resolve(place));
        return true;
    }

    private boolean compile(Collection<Path> roots, Path test) throws IOException {
        Files.createDirectories(classes);
        testClasses.clear();
        JavaFileManager noting = new ForwardingJavaFileManager<JavaFileManager>(manager) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
                                                       FileObject source) throws IOException {
                if (source != null && Paths.get(source.toUri()).equals(test))
                    testClasses.add(name);
                return super.getJavaFileForOutput(location, name, kind, source);
            }
        };
        StringWriter said = new StringWriter();
        /* Without a path of its own for them, the compiler would start any plugin in a student's jar. */
        List<String> options = Arrays.asList("-nowarn", "-proc:none", "-processorpath", work.toString(), "-g",
                                             "-parameters", "-Xmaxerrs", "3", "-d", classes.toString(), "-cp", classPath,
                                             "-sourcepath", work.toString());
        String[] paths = roots.stream().map(Path::toString).toArray(String[]::new);
        boolean ok = COMPILER.getTask(said, noting, null, options, null, manager.getJavaFileObjects(paths)).call();
        messages = said.toString().replace(work + "/", "");
        return ok;
    }

    /* The instructor's sources are added, and whatever else the tests may read goes `into` the folder of their runs. */
    private void addBatch(Path folder, Path test, Path into) throws IOException {
        List<Path> files = new ArrayList<>(Collections.singleton(test));
        try (Stream<Path> all = Files.walk(folder)) {
            all.filter(Files::isRegularFile).sorted().forEach(files::add);
        }
        for (Path file : files) {
            String name = folder.relativize(file).toString();
            if (name.endsWith(".java"))
                add(file);
            else
                copy(file, into.resolve(name));
            if (name.startsWith("src/test/resources/"))
                copy(file, classes.resolve(name.substring("src/test/resources/".length())));
        }
    }

    /* Otherwise a student who has handed in Calc.java is told only that there is no Calc. */
    private void explainPackage(String place) {
        int slash = place.lastIndexOf('/');
        String file = place.substring(slash + 1), name = file.substring(0, file.lastIndexOf('.'));
        if (Pattern.compile("symbol: +(?:class|variable) " + Pattern.quote(name) + "\\b").matcher(messages).find())
            messages = file + (slash < 0 ? " has no package line" : " is in the package " + place.substring(0, slash).replace('/', '.')) +
                       ", and " + name + " is not found where the tests look for it\n" + messages;
    }

    /* If all do not compile, only those that the test uses must. */
    private boolean compileBatch(Path folder, String file, List<String> own, Path into) throws IOException {
        addBatch(folder, folder.resolve(file), into);
        List<String> students = new ArrayList<>();
        for (String source : own)
            if (add(Paths.get(source)))
                students.add(source);
        Path test = work.resolve(placeOf(folder.resolve(file)));
        if (!compile(sources.values(), test) && !compile(Collections.singleton(test), test)) {
            for (String source : students)
                explainPackage(placeOf(Paths.get(source)));
            return false;
        }
        Collections.sort(testClasses);
        Files.write(into.resolve(JudgeTests.TEST_CLASSES), testClasses);
        Files.write(into.resolve(JudgeTests.OWN_SOURCES), students);
        return true;
    }

    /* Returns how many of them compile. */
    private static int compileBatches(String[] words, int end) throws IOException {
        Path built = HOME.resolve(words[0]);
        List<String> own = Arrays.asList(words).subList(end + 1, words.length);
        int compiled = 0;
        Files.createDirectories(built);
        manager = COMPILER.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        for (int at = 2, number = 0; at < end; at += 3, number++) {
            Path into = built.resolve("" + number);
            JudgeCompile batch = new JudgeCompile(HOME.resolve("sources-" + number), into.resolve(".judge/classes"), words[1]);
            if (batch.compileBatch(Paths.get(words[at + 1]), words[at + 2], own, into))
                compiled++;
            else
                Files.write(built.resolve(number + ".errors"), batch.messages.getBytes(StandardCharsets.UTF_8));
        }
        return compiled;
    }

    /* For the resident compiler, which leaves any failure to a cold one. */
    public static boolean compilesAll(String[] words) throws IOException {
        int end = Arrays.asList(words).indexOf("--");
        try {
            return compileBatches(words, end) == (end - 2) / 3;
        } finally {
            manager.close();
        }
    }

    public static void main(String[] words) throws IOException {
        int end = Arrays.asList(words).indexOf("--");
        if (compileBatches(words, end) == 0)
            compileAlone(words, end, Arrays.asList(words).subList(end + 1, words.length));
    }

    /* It may need what the instructor supplies, such as an interface, which every open batch has. */
    private static void compileAlone(String[] words, int end, List<String> own) throws IOException {
        JudgeCompile alone = new JudgeCompile(HOME.resolve("sources"), HOME.resolve("classes"), words[1]);
        for (int at = 2; at < end && alone.sources.isEmpty(); at += 3)
            if (words[at].equals("open"))
                alone.addBatch(Paths.get(words[at + 1]), Paths.get(words[at + 1], words[at + 2]), HOME.resolve("data"));
        List<Path> roots = new ArrayList<>();
        for (String source : own)
            if (alone.add(Paths.get(source)))
                roots.add(alone.work.resolve(placeOf(Paths.get(source))));
        if (roots.isEmpty() || alone.compile(roots, null))
            return;
        System.out.write(alone.messages.getBytes(StandardCharsets.UTF_8));
        System.out.flush();
        System.exit(1);
    }
}
