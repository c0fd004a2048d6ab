/* Does the builds of a class in one JVM. A job's arguments are those of its cold command: javac's, or those of the
 * java that runs JudgeCompile. It says "screened" of a program that JudgeScreen passes.
 *
 * Each build has a task and a file manager of its own, so nothing that one has read is known to the next. A build
 * that fails says nothing: it is done again cold, for its messages. */
package judge.warm;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

public final class JudgeCompiler extends JudgeServer {
    private static final String TESTS_COMPILER = "judge.tests.JudgeCompile";
    /* Before the name of a source that is the judge's own. javac ignores it. */
    private static final String OWN_SOURCE = "-XDjudge.own=";
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    private static final class Build implements TaskListener, DiagnosticListener<JavaFileObject> {
        /* No processor and no plugin may start, whatever is on the class path. */
        final List<String> options = new ArrayList<>(List.of("-proc:none", "-processorpath", "/dev/null"));
        final List<String> sources = new ArrayList<>();
        final List<CompilationUnitTree> students = new ArrayList<>();
        boolean hasFailed, isScreened;

        @Override
        public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE && !options.contains(OWN_SOURCE + event.getSourceFile().getName()))
                students.add(event.getCompilationUnit());
        }

        @Override
        public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
            hasFailed |= diagnostic.getKind() == Diagnostic.Kind.ERROR;
        }

        void run() throws IOException {
            try (StandardJavaFileManager files = COMPILER.getStandardFileManager(this, null, StandardCharsets.UTF_8)) {
                JavacTask task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), files, this, options, null,
                                                              files.getJavaFileObjectsFromStrings(sources));
                task.addTaskListener(this);
                task.analyze();
                if (hasFailed)
                    return;
                isScreened = JudgeScreen.passes(task, students);
                task.generate();
            }
        }
    }

    private static boolean compile(String[] words) throws IOException {
        Build build = new Build();
        for (String word : words)
            if (!word.startsWith("-J"))
                (word.endsWith(".java") && !word.startsWith("-") ? build.sources : build.options).add(word);
        build.run();
        try (OutputStream output = new FileOutputStream("/dev/fd/1")) {
            output.write((build.isScreened ? "screened" : "").getBytes(StandardCharsets.UTF_8));
        }
        return !build.hasFailed;
    }

    private static boolean compileTests(String[] words) throws ReflectiveOperationException {
        return (Boolean) Class.forName(TESTS_COMPILER).getMethod("compilesAll", String[].class).invoke(null, (Object) words);
    }

    @Override
    int work(String[] words) throws Throwable {
        int at = Arrays.asList(words).indexOf(TESTS_COMPILER);
        return (at < 0 ? compile(words) : compileTests(Arrays.copyOfRange(words, at + 1, words.length))) ? 0 : 1;
    }

    public static void main(String[] words) {
        new JudgeCompiler().serve();
    }
}
