/* The names that people and their tools give to files that are no part of a program. */
#include "judge/program/project/place.h"

#include "judge/support/text.h"

#define IN_FOLDER(names) "(?i)(?:^|/)(?:" names ")/"

/* The first that matches. Beginners do save their work in PyCharm's venv or .venv. */
static Pattern rules[] = {
    {IN_FOLDER("node_modules|site-packages|python\\d\\.\\d++|cmake-build-[^/]*+|_deps|DerivedSources"),
     .meaning = PLACE_FOREIGN},
    {IN_FOLDER("target/(?:debug|release|doc|site|(?:test-)?classes|generated-[^/]*+)"), .meaning = PLACE_FOREIGN},
    /* The scripts of pages made by Javadoc, Doxygen and coverage tools. */
    {IN_FOLDER("docs?|javadoc|html|htmlcov|coverage") ".*\\.js$", .meaning = PLACE_FOREIGN},
    {"(?:^|/)\\.(?!venv/)", .meaning = PLACE_FOREIGN},
    {IN_FOLDER("tests?|__tests__|target|\\.?venv"), .meaning = PLACE_APART},
};

static Pattern test_name = {.source =
                                "(?i)(?:^|/)(?:tests?[_.][^/]*+|conftest\\.py)$|[_.](?:tests?|spec)\\.\\w++$"};

/* By Finder, Explorer, a browser, Dropbox, git mergetool, or the student. */
static Pattern copy_names[] = {
    {.source = "(?i)^(?<stem>.{1,2000}?)(?: copy(?: \\d++)?| - copy(?: \\(\\d++\\))?| ?\\(\\d++\\)|"
               " \\([^()/]{0,100}?(?:copy|conflicted)[^()/]*+\\)|_(?:BACKUP|BASE|LOCAL|REMOTE)_\\d++|"
               "[ ._-](?:old|bak|backup|orig))(?<ending>\\.\\w++)$"},
    {.source = "(?i)^(?<stem>(?:.*/)?)(?:old|bak|backups?)/(?<ending>[^/]++)$"},
};

static Pattern environment_mark = {.source = "^(?<folder>(?:.*/)?)pyvenv\\.cfg$"};
static Pattern environment_script = {.source = "^(?<folder>(?:.*/)?)(?:bin|Scripts)/[^/]++$"};

Places places_in(const Project *project) {
    Places places = {.arena = project->arena};
    for (size_t i = 0; i < project->files.count; i++) {
        const char *path = project->files.items[i];
        Match match;
        names_add(&places.files, places.arena, path, i);
        if (strstr(path, "pyvenv.cfg") && pattern_find(&environment_mark, text_of(path), 0, &match))
            names_add(&places.environments, places.arena,
                      arena_printf(places.arena, "/%.*s", TEXT_ARGS(match_group(&match, "folder"))), i);
    }
    return places;
}

static bool has(const Places *places, const Names *names, const char *name) {
    return names_find(names, text_fold(places->arena, text_of(name))) != NO_NAME;
}

bool place_has_file(const Places *places, const char *path) {
    return has(places, &places->files, path);
}

bool place_is_named_as_test(const char *path) {
    return pattern_occurs(&test_name, text_of(path));
}

FilePlace place_of(const Places *places, const char *path) {
    Match match;
    if (GRAMMAR_MATCH(rules, text_of(path), &match))
        return (FilePlace)match.pattern->meaning;
    if (place_is_named_as_test(path))
        return PLACE_BESIDE;
    const bool is_script = places->environments.list.count &&
                           pattern_find(&environment_script, text_of(path), 0, &match) &&
                           has(places, &places->environments,
                               arena_printf(places->arena, "/%.*s", TEXT_ARGS(match_group(&match, "folder"))));
    return is_script ? PLACE_APART : PLACE_ORDINARY;
}

bool place_is_copy(const Places *places, const char *path) {
    Match match;
    return places->files.list.count > 1 && GRAMMAR_MATCH(copy_names, text_of(path), &match) &&
           place_has_file(places, arena_printf(places->arena, "%.*s%.*s", TEXT_ARGS(match_group(&match, "stem")),
                                               TEXT_ARGS(match_group(&match, "ending"))));
}
