/* Precompiled headers for C++. One holds only standard headers that every source of the program begins by
 * including. Their order makes no difference, so the compiler sees the same program with it as without. */
#include "judge/language/c/c.h"

#include "judge/language/c/parts.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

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
    const CParts parts = c_usual_parts(project);
    for (size_t at = 0; pattern_find(&next_include, wanted, at, &match); at = match_end(&match, wanted))
        for (size_t i = 0; i < parts.count; i++)
            if (text_ends_with(text_of(parts.items[i]->path), ".c") ||
                !begins_by_including(project, parts.items[i], match_group(&match, "name")))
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

static const char *const precompile[] = {"g++",       CPP_FLAGS, COMMON_FLAGS, "-MD",       "-MF",
                                         HEADER_LIST, "-x",      "c++-header", HEADER_FILE, NULL};

/* Each costs about two builds to make, so there are only the few that most programs can use. The largest is first.
 */
static const CacheRecipe precompiled[] = {
    {"bits/stdc++.h", 4, HEADER_FILE, "#include <bits/stdc++.h>\n", precompile, .apply = include_first},
    {"iostream and vector", 4, HEADER_FILE, "#include <iostream>\n#include <vector>\n", precompile,
     .apply = include_first},
    {"iostream", 4, HEADER_FILE, "#include <iostream>\n", precompile, .apply = include_first},
};

const CacheRecipe *c_cache(const Project *project) {
    /* A concession changes the flags, or what is included first. */
    for (size_t i = 0; !project->concessions && i < COUNT_OF(precompiled); i++)
        if (suits(project, &precompiled[i]))
            return &precompiled[i];
    return NULL;
}
