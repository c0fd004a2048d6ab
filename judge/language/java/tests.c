/* Builds and starts the drivers of Java's tests. They are compiled once, into the kit. JudgeCompile then compiles a
 * submission with each file of tests in turn, so that what one needs, or holds, is no concern of the others. */
#include "judge/language/java/tests.h"

#include "judge/language/interface/edit.h"
#include "judge/language/java/class_path.h"
#include "judge/language/java/warm.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#define SOURCES "judge/language/java"
#define SYSTEM_JARS "/usr/share/java/"

static Pattern has_test = {.source =
                               "@(?:[\\w.]{0,40}\\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|Theory)\\b|"
                               "\\bextends\\s++[\\w.]{0,60}?Test"};

/* A library is wanted if some file of the tests shows its sign. The exercise's own jars come first. */
static const struct {
    Pattern *sign;
    const char *const *jars;
    const char *name, *package, *driver; /* of a framework */
} libraries[] = {
    {PATTERN("\\borg\\.junit\\.(?!jupiter|platform)|\\bjunit\\.framework\\."), WORDS("junit4"), "JUnit 4", "junit4",
     "JudgeJUnit4.java"},
    {PATTERN("\\borg\\.junit\\.jupiter\\."),
     WORDS("junit-platform-launcher", "junit-jupiter-engine", "junit-jupiter-params"), "JUnit 5", "junit5",
     "JudgeJUnit5.java"},
    {PATTERN("\\borg\\.hamcrest\\."), .jars = WORDS("hamcrest")},
    {PATTERN("\\borg\\.assertj\\."), .jars = WORDS("assertj-core", "byte-buddy")},
};

static bool holds_tests(const char *path, Text text) {
    return path_has_ending(path, WORDS(".java")) && pattern_occurs(&has_test, text);
}

static bool is_wanted(const TestRequest *tests, size_t library) {
    EACH_LISTED (TestFile, file, tests->files)
        if (pattern_occurs(libraries[library].sign, file->text))
            return true;
    return false;
}

static const char *system_jar(const char *name, Arena *arena) {
    return arena_printf(arena, SYSTEM_JARS "%s.jar", name);
}

static const char *library_path(const TestRequest *tests, Arena *arena) {
    Buffer path = {0};
    buffer_printf(&path, "%s:%s/" KIT_LIBRARIES "/*", tests->kit, tests->kit);
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        for (const char *const *jar = libraries[i].jars; *jar && is_wanted(tests, i); jar++)
            buffer_printf(&path, ":%s", system_jar(*jar, arena));
    return buffer_finish(&path, arena);
}

static bool has_own_junit(const TestRequest *tests, Arena *arena) {
    Strings names;
    folder_list(arena, path_join(arena, tests->kit, KIT_LIBRARIES), &names, &(Error){0});
    return strstr(strings_join(arena, &names, " "), "junit");
}

static bool fill_kit(const TestRequest *tests, Arena *arena, Strings *command, Error *error) {
    Strings sources = {0};
    strings_append(arena, &sources, WORDS("JudgeCompile.java", "JudgeTests.java"));
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        if (!libraries[i].driver || !is_wanted(tests, i))
            continue;
        if (!file_exists(system_jar(libraries[i].jars[0], arena)) && !has_own_junit(tests, arena))
            return fail(
                error, STATUS_BROKEN,
                "%s is not installed; on Debian it is %s, or put its jars into the exercise's " KIT_LIBRARIES "/",
                libraries[i].name, libraries[i].package);
        LIST_PUSH(arena, &sources, libraries[i].driver);
    }
    /* Joining strings the old way spares each run the 30 ms that the new way takes to start. */
    strings_append(arena, command,
                   WORDS("javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-proc:none", "-XDstringConcat=inline",
                         "-d", ".", "-cp", library_path(tests, arena)));
    LIST_APPEND(arena, command, &sources);
    LIST_PUSH(arena, &sources, NULL);
    return edit_write_embedded(tests->kit, SOURCES, sources.items, arena, error);
}

/* Of the submission's own path only the jars and the resources count, since "." may have classes from an old build.
 */
static const char *class_path(const Project *project, const char *classes) {
    return arena_printf(project->arena, "%s%s%s", library_path(project->request->tests, project->arena), classes,
                        java_class_path(project) + strlen("."));
}

static Strings build(const Project *project) {
    Arena *arena = project->arena;
    const TestRequest *tests = project->request->tests;
    Strings words = project_command(project, WORDS("java", "-XX:TieredStopAtLevel=1", "-Xms128m", COMPILER_STACK,
                                                   "-cp", tests->kit, "judge.tests.JudgeCompile", BUILT_TESTS,
                                                   class_path(project, "")));
    EACH_LISTED (TestBatch, batch, tests->batches)
        strings_append(arena, &words,
                       WORDS(batch->is_secret ? "secret" : "open", batch->folder, batch->file->name));
    LIST_PUSH(arena, &words, "--");
    EACH_SOURCE (source, project)
        if (path_has_ending(source->path, WORDS(".java")))
            LIST_PUSH(arena, &words, source->path);
    return words;
}

static Strings run(const Project *project) {
    return project_command(project,
                           WORDS("java", "-Xss64m", "-ea", "-cp", class_path(project, ":" DRIVER_FOLDER "/classes"),
                                 "judge.tests.JudgeTests"));
}

#define DOUBLE "Twice.java", "class Twice { static int of(int n) { return 2 * n; } }\n"
#define SAMPLE(package, assertions)                                                                                \
    "TwiceTest.java", "public class TwiceTest { @" package ".Test public void test() { " package "." assertions    \
                      ".assertEquals(42, Twice.of(21)); } }\n"

static const TestSample samples[] = {{"JUnit 4", SAMPLE("org.junit", "Assert"), DOUBLE},
                                     {"JUnit 5", SAMPLE("org.junit.jupiter.api", "Assertions"), DOUBLE},
                                     {0}};

const TestDriver java_tester = {.holds_tests = holds_tests,
                                .settings = WORDS("junit-platform.properties"),
                                .fill_kit = fill_kit,
                                .build = build,
                                .run = run,
                                .builds_batches = true,
                                .samples = samples};
