/* Planning a warm start. A server imports only what the script would have imported before doing anything else, so a
 * case cannot tell that it came sooner. A program that looks at the interpreter's own workings, or at the CPU
 * clock, starts cold. */
#include "judge/language/python/warm.h"

#include "judge/support/embedded.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* The first ends a circle of modules that import each other. The second keeps a search within PCRE2's limits. */
enum { MAX_IMPORTS = 100, HEAD_BYTES = 16384 };

static Pattern looks_inward = {
    .source = "(?m)\\b(?:__del__|settrace|setprofile|addaudithook|os\\.times|"
              "(?:process_time|thread_time|clock_gettime)(?:_ns)?)\\b|"
              "\\b(?:import|from)\\b[^\\n]{0,200}?\\b(?:gc|weakref|ctypes|resource|tracemalloc)\\b"};

#define MODULE "(?<name>[\\w.]++)"
#define DOCSTRING(quote) quote quote quote "(?:[^" quote "\\\\]++|" quote "(?!" quote quote "))*+" quote quote quote

/* The next module that is imported, after nothing but comments, docstrings and the rest of the last import. */
static Pattern next_import = {.source = "\\G(?|(?:[ ]as[ ]\\w++)?+,[ ]*+" MODULE
                                        "|(?:[ ]as[ ]\\w++)?+(?:\\s++|#[^\\r\\n]*+|" DOCSTRING("\"") "|" DOCSTRING(
                                            "'") ")*+(?|import[ ]++" MODULE "|from[ ]++" MODULE
                                                 "[ ]++import[ ]*+(?:\\([^)]*+\\)|[\\w, *]++)))"};

/* Importing these prints nothing, reads nothing of a case and keeps no time. `random` seeds itself again in a fork.
 */
static const char harmless[] =
    " __future__ abc argparse array bisect calendar cmath collections collections.abc "
    "contextlib copy csv dataclasses datetime decimal enum fileinput fractions functools "
    "heapq io itertools json math numbers operator os os.path pathlib pprint queue random "
    "re statistics string sys textwrap threading time typing unicodedata ";

static bool can_start_warm(const Project *project) {
    /* The working folder is the home, and Python takes packages from .local there as it starts. */
    if (folder_exists(project_path(project, ".local")))
        return false;
    EACH_SOURCE (source, project)
        if (source->language == project->entry->language && pattern_occurs(&looks_inward, source->text))
            return false;
    return true;
}

static const Source *own_module(const Project *project, Text name) {
    const Text folder = project_folder_of(project->entry->path);
    return project_source_at(project,
                             arena_printf(project->arena, "%.*s%.*s.py", TEXT_ARGS(folder), TEXT_ARGS(name)));
}

static Text head_of(const Source *source) {
    return text_prefix(text_without_bom(source->text), HEAD_BYTES);
}

/* A module of the student's is followed for its own first imports. Any other may do anything, and ends the list. */
static const char *first_imports(const Project *project) {
    Buffer names = {0};
    Text text = head_of(project->entry);
    Match match;
    for (size_t at = 0, seen = 0; seen < MAX_IMPORTS && pattern_find(&next_import, text, at, &match); seen++) {
        const Text name = match_group(&match, "name");
        const Source *own = own_module(project, name);
        if (!own && !strstr(harmless, arena_printf(project->arena, " %.*s ", TEXT_ARGS(name))))
            break;
        if (!own)
            buffer_printf(&names, "%.*s ", TEXT_ARGS(name));
        at = own ? 0 : match_end(&match, text);
        text = own ? head_of(own) : text;
    }
    return buffer_finish(&names, project->arena);
}

bool python_plan_warm(const WarmSite *site, WarmStart *start) {
    const Project *project = site->project;
    Arena *arena = site->arena;
    if (!can_start_warm(project))
        return true;
    start->kind = WARM_FORKED;
    const char *home = path_join(arena, site->folder, SERVER_FOLDER);
    const char *script = path_join(arena, project->folder, project->entry->path);
    LIST_PUSH(arena, &start->variables, arena_printf(arena, "JUDGE_IMPORTS=%s", first_imports(project)));
    LIST_PUSH(arena, &start->variables, arena_printf(arena, "JUDGE_FOLDER=%s", path_parent(arena, script)));
    LIST_PUSH(arena, &start->variables, arena_printf(arena, "JUDGE_SOURCE=%s", project->entry->path));
    LIST_PUSH(arena, &start->variables, arena_printf(arena, "PYTHONPATH=%s", home));
    return folder_create(home, site->error) &&
           file_write(path_join(arena, home, "sitecustomize.py"),
                      embedded_required("judge/language/python/warm_start.py"), site->error);
}
