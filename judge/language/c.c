/* A precompiled header holds only standard headers that every source of the program begins by including. Their
 * order makes no difference, so the compiler sees the same program with it as without. */
#include "judge/language/c.h"

#include "judge/support/file.h"
#include "judge/support/text.h"

#define CPP_COMPILER "g++", "-std=gnu++20"
#define COMMON_FLAGS "-O2", "-pthread"

enum { CAPITAL_C_IS_C = 1 };

/* .C means C++, but it is also what .c becomes in capitals. */
bool c_reconsider(Project *project, Text messages) {
    (void)messages;
    if (project->concessions || !text_ends_with(text_of(project->entry->path), ".C"))
        return false;
    project->concessions = CAPITAL_C_IS_C;
    return true;
}

static bool is_c(const Project *project, const Source *source) {
    return text_ends_with(text_of(source->path), ".c") ||
           (project->concessions & CAPITAL_C_IS_C && text_ends_with(text_of(source->path), ".C"));
}

/* C and C++ files link into one program, but for those that are another program or are included whole. */
static bool joins_c_program(const Project *project, const Source *source) {
    return source == project->entry || (source->language->build == project->entry->language->build &&
                                        !source->has_entry_mark && !source->is_imported);
}

/* GCC 10 and 14 made errors of what older ones, and many textbooks, accept. */
static const char *const forgiving_gcc[] = {"gcc",
                                            "-std=gnu17",
                                            "-fcommon",
                                            "-Wno-error=implicit-function-declaration",
                                            "-Wno-error=implicit-int",
                                            "-Wno-error=int-conversion",
                                            "-Wno-error=incompatible-pointer-types",
                                            NULL};

Strings c_build(const Project *project) {
    bool any_cpp = false;
    Strings files = {0};
    for (const Source *source = project->sources.items; source < project_end(project); source++) {
        if (!joins_c_program(project, source))
            continue;
        any_cpp |= !is_c(project, source);
        strings_append(project->arena, &files,
                       WORDS("-x", is_c(project, source) ? "c" : "c++", project_word(project, source)));
    }
    Strings words = {0};
    strings_append(project->arena, &words, any_cpp ? WORDS(CPP_COMPILER) : forgiving_gcc);
    strings_append(project->arena, &words, WORDS(COMMON_FLAGS, "-o", NATIVE_PROGRAM, "-I."));
    const Strings header_folders = project_folders_with(project, WORDS(".h", ".hpp", ".hh"));
    for (size_t i = 0; i < header_folders.count; i++)
        strings_append(project->arena, &words, WORDS("-idirafter", header_folders.items[i]));
    LIST_PUSH(project->arena, &files, NULL);
    strings_append(project->arena, &words, files.items);
    LIST_PUSH(project->arena, &words, "-lm");
    return words;
}

#define HEADER_FILE "headers.h"
#define HEADER_LIST "headers.d"

enum { HEAD_BYTES = 16384, MAX_LIST_BYTES = 1 << 20 };

/* The next standard header, after nothing but comments. A backslash could join two lines, and ends the search. So
 * does more on the header's line, since the compiler passes over a second #include there. */
static Pattern next_include = {
    .source =
        "\\G(?:\\s++|//[^\\r\\n\\\\]*+|/\\*(?:[^*\\\\]++|\\*(?!/))*+\\*/)*+#[ \\t]*+include[ \\t]*+<(?<name>"
        "bits/stdc\\+\\+\\.h|algorithm|array|bitset|chrono|complex|deque|exception|fstream|functional|iomanip|"
        "ios|[io]?stream|iostream|iterator|limits|list|memory|numeric|optional|queue|random|regex|sstream|"
        "stack|stdexcept|string|string_view|tuple|utility|vector|(?:unordered_)?(?:map|set)|"
        "c(?:assert|ctype|float|limits|math|stddef|stdint|stdio|stdlib|string|time)|"
        "(?:assert|ctype|float|limits|math|stddef|stdint|stdio|stdlib|string|time)\\.h)>(?=[ "
        "\\t]*+(?://|[\\r\\n]))"};

static bool has_at_top(const Project *project, Text name) {
    const char *path = arena_printf(project->arena, "%s/%.*s", project->folder, TEXT_ARGS(name));
    return file_exists(path) || folder_exists(path);
}

static bool begins_by_including(const Project *project, const Source *source, Text header) {
    const Text head = text_prefix(text_without_bom(source->text), HEAD_BYTES);
    Match match;
    for (size_t at = 0; pattern_find(&next_include, head, at, &match); at = match_end(&match, head)) {
        const Text name = match_group(&match, "name");
        if (has_at_top(project, name))
            return false;
        if (text_equal(name, header))
            return true;
    }
    return false;
}

static bool suits(const Project *project, const CacheRecipe *recipe) {
    Match match;
    const Text wanted = text_of(recipe->text);
    for (size_t at = 0; pattern_find(&next_include, wanted, at, &match); at = match_end(&match, wanted))
        for (const Source *source = project->sources.items; source < project_end(project); source++)
            if (joins_c_program(project, source) &&
                (is_c(project, source) || !begins_by_including(project, source, match_group(&match, "name"))))
                return false;
    return true;
}

/* With -I., a student's own `string` or bits/ is found in place of the system's, also by the system's headers. */
static bool hides_a_header(const Project *project, const char *folder) {
    Arena *arena = project->arena;
    Text listed;
    Strings names;
    if (!file_read(arena, path_join(arena, folder, HEADER_LIST), MAX_LIST_BYTES, &listed, &(Error){0}) ||
        !folder_list(arena, project->folder, &names, &(Error){0}))
        return true;
    for (size_t i = 0; i < names.count; i++)
        for (const char *after = " \n/"; *after; after++)
            if (strstr(listed.data, arena_printf(arena, "/%s%c", names.items[i], *after)))
                return true;
    return false;
}

static bool include_first(const Project *project, const char *folder, Step *build) {
    strings_append(project->arena, &build->invocation.words,
                   WORDS("-include", path_join(project->arena, folder, HEADER_FILE)));
    return !hides_a_header(project, folder);
}

static const char *const precompile[] = {CPP_COMPILER, COMMON_FLAGS, "-MD",       "-MF", HEADER_LIST,
                                         "-x",         "c++-header", HEADER_FILE, NULL};

/* Each costs about two builds to make, so there are only the few that most programs can use. The largest is first.
 */
static const CacheRecipe precompiled[] = {
    {"bits/stdc++.h", 4, HEADER_FILE, "#include <bits/stdc++.h>\n", precompile, .apply = include_first},
    {"iostream and vector", 4, HEADER_FILE, "#include <iostream>\n#include <vector>\n", precompile,
     .apply = include_first},
    {"iostream", 4, HEADER_FILE, "#include <iostream>\n", precompile, .apply = include_first},
};

const CacheRecipe *c_cache(const Project *project) {
    for (size_t i = 0; i < COUNT_OF(precompiled); i++)
        if (suits(project, &precompiled[i]))
            return &precompiled[i];
    return NULL;
}
