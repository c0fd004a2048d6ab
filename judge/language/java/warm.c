/* The commands that start Java's two servers. The compiler screens each program as it builds it, and only one that
 * passes has its cases share a JVM. */
#include "judge/language/java/warm.h"

#include "judge/support/system/file.h"
#include "judge/support/text.h"

#define SOURCES                                                                                                    \
    "JudgeServer.java", "JudgeCompiler.java", "JudgeScreen.java", "JudgeHashes.java", "JudgeCases.java",           \
        "JudgeLoader.java", "JudgeExit.java"

static const CacheRecipe kit = {"the servers of Java", .embedded = "judge/language/java/warm",
                                .embedded_names = WORDS(SOURCES),
                                .command = WORDS("javac", "-J-XX:TieredStopAtLevel=1", "-proc:none",
                                                 "-XDstringConcat=inline", "-d", ".", SOURCES)};

/* javac would run a processor or a plugin that these name, which is the student's code. */
static bool suits(const Project *project) {
    for (size_t i = 0; i < project->files.count; i++) {
        const char *path = project->files.items[i];
        if (strcasestr(path, ".jar") || strstr(path, "META-INF"))
            return false;
    }
    return true;
}

static Strings start_compiler(const Project *project, const char *folder) {
    const TestRequest *tests = project->request->tests;
    const char *path = tests ? arena_printf(project->arena, "%s:%s", folder, tests->kit) : folder;
    return project_command(project, WORDS("java", "-XX:TieredStopAtLevel=1", "-Xms128m", "-Xss1m", "-cp", path,
                                          "judge.warm.JudgeCompiler"));
}

const ResidentCompiler java_resident_compiler = {&kit, suits, start_compiler};

/* java -Xss64m -cp . -Da=b Main one    becomes    java -Xss64m -Da=b -cp KIT judge.warm.JudgeCases . Main one */
bool java_plan_warm(const WarmSite *site, WarmStart *start) {
    if (!site->kit || !text_equal(site->compiler_said, text_of("screened")))
        return true;
    const char *const *word = site->command.items + 1, *const *end = site->command.items + site->command.count;
    const char *class_path = ".";
    for (; **word == '-'; word++) {
        if (strcmp(*word, "-cp") == 0)
            class_path = *++word;
        else
            LIST_PUSH(site->arena, &start->arguments, *word);
    }
    /* Otherwise its own threads come and go, and one that a case has left could not be told from them. */
    strings_append(
        site->arena, &start->arguments,
        WORDS("-XX:-UseDynamicNumberOfCompilerThreads", "-cp", site->kit, "judge.warm.JudgeCases", class_path));
    for (; word < end; word++)
        LIST_PUSH(site->arena, &start->arguments, *word);
    start->kind = WARM_RESIDENT;
    return true;
}
