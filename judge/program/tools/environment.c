/* Environment variables. A program must do the same on every machine and in every run, so what it would otherwise
 * take from the machine is fixed: the locale, the number of threads, and the seeds of hash tables. */
#include "judge/program/tools/environment.h"

#include "judge/language/table.h"
#include "judge/sandbox/search_path.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

static const char *search_path(Arena *arena, const Job *job, const Strings *program_folders) {
    Buffer path = {0};
    buffer_put(&path, "PATH=");
    for (size_t i = 0; i < program_folders->count; i++)
        buffer_printf(&path, "%s:", program_folders->items[i]);
    const char *inherited = job->confined ? NULL : getenv("PATH");
    buffer_put(&path, inherited ? inherited : SYSTEM_PATH);
    return buffer_finish(&path, arena);
}

static bool is_set(const Strings *variables, const char *variable) {
    for (size_t i = 0; i < variables->count; i++)
        if (strncmp(variables->items[i], variable, strcspn(variable, "=") + 1) == 0)
            return true;
    return false;
}

/* Adds those of `more`, which may be NULL, whose names it lacks. */
static void add_unset(Arena *arena, Strings *variables, const char *const *more) {
    const Strings own = *variables;
    for (; more && *more; more++)
        if (!is_set(&own, *more))
            LIST_PUSH(arena, variables, *more);
}

static void add_seeds(Arena *arena, Strings *variables, unsigned seed) {
    EACH_LANGUAGE (language)
        if (language->hash_seed)
            add_unset(arena, variables, WORDS(arena_printf(arena, "%s=%u", language->hash_seed, seed)));
}

const char *const *environment_for(Arena *arena, const Job *job, const Strings *program_folders, const char *home) {
    Strings variables = {0};
    strings_append(arena, &variables,
                   WORDS(search_path(arena, job, program_folders), arena_printf(arena, "TMPDIR=%s", home),
                         "LANG=C.UTF-8", "ONLINE_JUDGE=1"));
    EACH_LANGUAGE (language) {
        add_unset(arena, &variables, language->variables);
        add_unset(arena, &variables, job->confined ? language->confined_variables : NULL);
        if (language->variable_for_limit)
            LIST_PUSH(arena, &variables, language->variable_for_limit(arena, job->limits.memory_bytes, home));
    }
    add_seeds(arena, &variables, 0);
    /* Without the last two, a library that wants the user's name asks /etc/passwd, which is denied. */
    const char *const *confined = WORDS(arena_printf(arena, "HOME=%s", home), "USER=student", "LOGNAME=student");
    add_unset(arena, &variables, job->confined ? confined : (const char *const *)environ);
    LIST_PUSH(arena, &variables, NULL);
    return variables.items;
}

const char *const *environment_inherited(Arena *arena) {
    Strings variables = {0};
    strings_append(arena, &variables, (const char *const *)environ);
    add_seeds(arena, &variables, 0);
    LIST_PUSH(arena, &variables, NULL);
    return variables.items;
}

const char *const *environment_with(Arena *arena, const char *const *environment, const Strings *more) {
    Strings variables = {0};
    LIST_APPEND(arena, &variables, more);
    add_unset(arena, &variables, environment);
    LIST_PUSH(arena, &variables, NULL);
    return variables.items;
}

/* NAME=VALUE for a `setting` that may be NAME+=MORE. */
static const char *spelled_out(Arena *arena, const char *const *environment, const char *setting) {
    const char *sign = strstr(setting, "+=");
    if (!sign)
        return setting;
    const char *start = arena_printf(arena, "%.*s=", (int)(sign - setting), setting);
    while (*environment && !text_starts_with(text_of(*environment), start))
        environment++;
    return arena_printf(arena, "%s%s", *environment ? *environment : start, sign + strlen("+="));
}

/* The kernel's random addresses would not do: they differ by whole pages, and the order of a small set is decided
 * within one. The padding moves the stack, and all that an interpreter allocates after its copy of the environment.
 */
const char *const *environment_varied(Arena *arena, const char *const *environment, unsigned variation) {
    enum { ALIGNMENT = 16, PADDINGS = 16 };
    Strings variables = {0};
    add_seeds(arena, &variables, variation);
    EACH_LANGUAGE (language)
        if (language->variation)
            LIST_PUSH(arena, &variables, spelled_out(arena, environment, language->variation));
    for (unsigned i = 0; i < variation % PADDINGS; i++)
        LIST_PUSH(arena, &variables, arena_printf(arena, "JUDGE_PADDING_%u=%*s", i, (int)(i * ALIGNMENT), ""));
    return environment_with(arena, environment, &variables);
}

static void skip_name(Text *rest, const char *punctuation) {
    while (rest->length &&
           (isalnum((unsigned char)rest->data[0]) || (rest->data[0] && strchr(punctuation, rest->data[0]))))
        *rest = text_from(*rest, 1);
}

/* Takes a scratch name off the front of `rest`, which starts with the root, and says what to show instead. */
static const char *take_scratch_name(Text *rest, const ScratchNames *names) {
    if ((names->working && text_take(rest, names->working)) || (names->built && text_take(rest, names->built)))
        return text_take(rest, "/./") || text_take(rest, "/") ? "" : ".";
    if (names->input_file && text_take(rest, names->input_file))
        return "input";
    /* Any other folder of the sandbox's has a number in its name. */
    text_take(rest, names->root);
    if (text_take(rest, "/"))
        skip_name(rest, "-");
    if (!text_take(rest, "/" BUILD_HOME "/"))
        return "..";
    /* A compiler names these at random. */
    skip_name(rest, "-_./");
    return "(temporary file)";
}

Text environment_tidy_messages(Arena *arena, Text messages, const ScratchNames *names) {
    Match notice;
    if (languages_find_sign(RUN_NOTICE, messages, 0, &notice))
        messages = text_from(messages, match_end(&notice, messages));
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
