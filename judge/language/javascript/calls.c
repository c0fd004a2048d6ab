/* Adds JavaScript's driver to a submission.
 *
 * Nothing outside a file can see its top-level names. So the driver loads a copy, beside it, whose first line
 * begins by handing out an `eval` in that scope. That works in a script and in a module, and even if the file then
 * throws. */
#include "judge/language/javascript/calls.h"

#include "judge/language/interface/edit.h"
#include "judge/support/text.h"

#define DRIVER "judge_calls.cjs"

static Pattern strict = {.source =
                             "\\A(?:\\s++|(?://|#!)[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/){0,200}+['\"]use strict"};
/* The student's own checks. They are passed over while the file loads, and only then. */
static Pattern own_test = {
    .source = "(?m)(?:\\A|[;})][ \\t]*+(?://[^\\n]*+)?+\\r?+\\n)(?:[ \\t]*+(?://[^\\n]*+)?+\\r?+\\n){0,50}+\\K"
              "(?:main|test\\w*+|console\\.(?:log|assert))(?=\\((?![^()\\n]*+\\)\\s*+\\{))"};

/* One that another file imports is changed in place, or it would be loaded twice. */
static const char *copy_of(const Project *project, const char *path) {
    if (project_source_at(project, path)->is_imported)
        return arena_printf(project->arena, "./%s", path);
    const Text folder = project_folder_of(path);
    return arena_printf(project->arena, "./%.*s.judge-%s", TEXT_ARGS(folder), path + folder.length);
}

static Text opened(const Project *project, Text text) {
    text = text_without_bom(text);
    Edits edits = {0};
    const char *at = text.data;
    bool is_in_template = false;
    EACH_MATCH (match, &own_test, text) {
        for (; at < match.groups[0].data; at++)
            is_in_template ^= *at == '`';
        if (!is_in_template)
            LIST_PUSH(project->arena, &edits, (Edit){{at, 0}, "judgeIsLoading || "});
    }
    const Text guarded = edit_text(project->arena, text, text.data, &edits);
    return text_of(arena_printf(
        project->arena, "%sjudgeSees(judgeName => eval(judgeName), typeof module == 'object' && module); %s%.*s",
        pattern_occurs(&strict, text) ? "'use strict'; " : "", text_starts_with(text, "#!") ? "//" : "",
        TEXT_ARGS(guarded)));
}

static bool add(Project *project, Error *error) {
    const Strings paths = project_called_files(project);
    for (size_t i = 0; i < paths.count; i++)
        if (!edit_add_file(project, copy_of(project, paths.items[i]),
                           opened(project, project_source_at(project, paths.items[i])->text), error))
            return false;
    return edit_add_driver(project, "judge/language/javascript", WORDS(DRIVER), error);
}

static Strings run(const Project *project) {
    Strings words = project_command(project, WORDS(NODE_COMMAND, ("./" DRIVER_FOLDER "/" DRIVER)));
    const Strings paths = project_called_files(project);
    for (size_t i = 0; i < paths.count; i++)
        LIST_PUSH(project->arena, &words, copy_of(project, paths.items[i]));
    return words;
}

const CallDriver javascript_driver = {{"null",
                                       "true",
                                       "false",
                                       "Infinity",
                                       "NaN",
                                       {"[", "]"},
                                       {"[", "]"},
                                       {"new Set([", "])"},
                                       {"{", "}"},
                                       {"", ""},
                                       ": ",
                                       .nothing = "undefined or null",
                                       .before_class = "new ",
                                       .list_noun = "an array",
                                       .map_noun = "an object",
                                       .keys_are_text = true,
                                       .joins_words = true,
                                       .errors = " Error RangeError SyntaxError ",
                                       .slips = " TypeError ReferenceError StackOverflow "},
                                      .add = add,
                                      .run = run,
                                      .evaluates = true};
