/* A program must do the same on every machine and in every run, so what it would otherwise take from the machine is
 * fixed here: the locale, the number of threads, and the seeds of hash tables. */
#include "judge/program/tools/environment.h"

#include "judge/sandbox/search_path.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

/* In every program's environment, so that they hold for a user's --build and --run too. */
static const char *const toolchain_settings[] = {
    "LANG=C.UTF-8",      "PYTHONDONTWRITEBYTECODE=1",
    "GOMAXPROCS=2",      "GOPROXY=off",
    "GOTOOLCHAIN=local", "GOFLAGS=-buildvcs=false",
    "CGO_ENABLED=0",     "OPENBLAS_NUM_THREADS=1",
    "ONLINE_JUDGE=1",    NULL,
};

/* Also for the user's own command, unless the user has set them. */
static const char *const fixed_seeds[] = {"PYTHONHASHSEED=0", "PERL_HASH_SEED=0", NULL};

static const char *search_path(Arena *arena, const Job *job, const Strings *program_folders) {
    Buffer path = {0};
    buffer_put(&path, "PATH=");
    for (size_t i = 0; i < program_folders->count; i++)
        buffer_printf(&path, "%s:", program_folders->items[i]);
    const char *inherited = job->confined ? NULL : getenv("PATH");
    buffer_put(&path, inherited ? inherited : SYSTEM_PATH);
    return buffer_finish(&path, arena);
}

/* By default Java sizes its heap and threads for the whole machine. The heap may pass the limit, so that a program
 * which needs too much is measured as such, rather than failing on its own. */
static const char *java_options(Arena *arena, const Job *job, const char *home) {
    return arena_printf(arena,
                        "JAVA_TOOL_OPTIONS=-Xms8m -Xmx%zum -XX:+UseSerialGC -XX:-UsePerfData "
                        "-XX:ActiveProcessorCount=2 -XX:MaxJavaStackTraceDepth=100 -Djava.io.tmpdir=\"%s\"",
                        (job->limits.memory_bytes >> 20) * 2 + 8, home);
}

static bool is_set(const Strings *variables, const char *variable) {
    for (size_t i = 0; i < variables->count; i++)
        if (strncmp(variables->items[i], variable, strcspn(variable, "=") + 1) == 0)
            return true;
    return false;
}

const char *const *environment_for(Arena *arena, const Job *job, const Strings *program_folders, const char *home) {
    Strings variables = {0};
    LIST_PUSH(arena, &variables, search_path(arena, job, program_folders));
    LIST_PUSH(arena, &variables, arena_printf(arena, "TMPDIR=%s", home));
    LIST_PUSH(arena, &variables, java_options(arena, job, home));
    strings_append(arena, &variables, toolchain_settings);
    strings_append(arena, &variables, fixed_seeds);
    if (job->confined) {
        LIST_PUSH(arena, &variables, arena_printf(arena, "HOME=%s", home));
        /* Without these, a library that wants the user's name asks /etc/passwd, which is denied. */
        strings_append(arena, &variables, (const char *[]){"USER=student", "LOGNAME=student", NULL});
        /* The search for leaks stops the program with ptrace, and where that is denied ends it with an error. */
        LIST_PUSH(arena, &variables, "ASAN_OPTIONS=detect_leaks=0");
    }
    const Strings own = variables;
    for (char **variable = environ; !job->confined && *variable; variable++)
        if (!is_set(&own, *variable))
            LIST_PUSH(arena, &variables, *variable);
    LIST_PUSH(arena, &variables, NULL);
    return variables.items;
}

const char *const *environment_inherited(Arena *arena) {
    Strings variables = {0};
    strings_append(arena, &variables, (const char *const *)environ);
    for (const char *const *seed = fixed_seeds; *seed; seed++)
        if (!is_set(&variables, *seed))
            LIST_PUSH(arena, &variables, *seed);
    LIST_PUSH(arena, &variables, NULL);
    return variables.items;
}

static const char *value_of(const char *const *environment, const char *name_and_sign) {
    for (; *environment; environment++)
        if (text_starts_with(text_of(*environment), name_and_sign))
            return *environment + strlen(name_and_sign);
    return "";
}

/* The kernel's random addresses would not do: they differ by whole pages, and the order of a small set is decided
 * within one. So Python gets another allocator, and Java other identity hashes. The padding moves the stack, and
 * all that Python allocates after its copy of the environment. */
const char *const *environment_varied(Arena *arena, const char *const *environment, unsigned variation) {
    enum { ALIGNMENT = 16, PADDINGS = 16 };
    Strings variables = {0};
    LIST_PUSH(arena, &variables, arena_printf(arena, "PYTHONHASHSEED=%u", variation));
    LIST_PUSH(arena, &variables, arena_printf(arena, "PERL_HASH_SEED=%u", variation));
    LIST_PUSH(arena, &variables, "PYTHONMALLOC=malloc");
    LIST_PUSH(arena, &variables,
              arena_printf(arena, "JAVA_TOOL_OPTIONS=%s -XX:+UnlockExperimentalVMOptions -XX:hashCode=0",
                           value_of(environment, "JAVA_TOOL_OPTIONS=")));
    for (unsigned i = 0; i < variation % PADDINGS; i++)
        LIST_PUSH(arena, &variables, arena_printf(arena, "JUDGE_PADDING_%u=%*s", i, (int)(i * ALIGNMENT), ""));
    const Strings own = variables;
    for (; *environment; environment++)
        if (!is_set(&own, *environment))
            LIST_PUSH(arena, &variables, *environment);
    LIST_PUSH(arena, &variables, NULL);
    return variables.items;
}

static void skip_name(Text *rest, const char *punctuation) {
    while (rest->length &&
           (isalnum((unsigned char)rest->data[0]) || (rest->data[0] && strchr(punctuation, rest->data[0]))))
        *rest = text_from(*rest, 1);
}

static bool take_prefix(Text *rest, const char *prefix) {
    if (!prefix || !text_starts_with(*rest, prefix))
        return false;
    *rest = text_from(*rest, strlen(prefix));
    return true;
}

/* Takes a scratch name off the front of `rest`, which starts with the root, and says what to show instead. */
static const char *take_scratch_name(Text *rest, const ScratchNames *names) {
    if (take_prefix(rest, names->working) || take_prefix(rest, names->built))
        return take_prefix(rest, "/./") || take_prefix(rest, "/") ? "" : ".";
    if (take_prefix(rest, names->input_file))
        return "input";
    /* Any other folder of the sandbox's has a number in its name. */
    take_prefix(rest, names->root);
    if (take_prefix(rest, "/"))
        skip_name(rest, "-");
    if (!take_prefix(rest, "/" BUILD_HOME "/"))
        return "..";
    /* A compiler names these at random. */
    skip_name(rest, "-_./");
    return "(temporary file)";
}

Text environment_tidy_messages(Arena *arena, Text messages, const ScratchNames *names) {
    Text notice;
    if (text_starts_with(messages, "Picked up JAVA_TOOL_OPTIONS: "))
        text_next_line(&messages, &notice);
    char *tidy = arena_take(arena, messages.length + 1), *end = tidy;
    for (const char *found; (found = memmem(messages.data, messages.length, names->root, strlen(names->root)));) {
        const size_t before = (size_t)(found - messages.data);
        end = mempcpy(end, messages.data, before);
        messages = text_from(messages, before);
        end = stpcpy(end, take_scratch_name(&messages, names));
    }
    end = mempcpy(end, messages.data, messages.length);
    *end = '\0';
    return (Text){tidy, (size_t)(end - tidy)};
}
