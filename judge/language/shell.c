/* The descriptor of shell scripts, which bash runs. */
#include "judge/language/interface/edit.h"

static Strings run(const Project *project) {
    return project_command(project, WORDS("bash", project_entry_word(project)));
}

static Pattern unguarded_main = {.source = "(?m)^main(?=(?: ++\"?\\$[@*]\"?)?[ \\t]*+$)"};

/* A shell takes a carriage return for part of a word. */
static bool mend(Project *project, Error *error) {
    static Pattern carriage_return = {.source = "\\r(?=\\n)"};
    EACH_SOURCE (source, project)
        if (source->language->is_glue && !edit_matches(project, source, &carriage_return, "", error))
            return false;
    return edit_guard_mains(project, &unguarded_main, "[ \"$BASH_SOURCE\" != \"$0\" ] || main", error);
}

/* A script that gives the program an input of its own is there to test it. */
static Pattern need = {
    .source = "(?m)^[ \\t]*+(?:exec )?+(?:(?:python3?|node|bash|sh|source|\\.)[ \\t]|\\./)[^\\n<#]{0,200}?"
              "(?<name>[\\w-]{1,200}+)\\.(?:(?:ba)?sh|(?<optional>py|js))\\b[^<\\n]{0,200}+$"};

static Pattern signs[] = {
    SIGN(RUN_TRACE, ": line \\d+: "),
    /* As in PYTHONPATH=. */
    SIGN(SCRIPT_SEARCHES_HERE, "PATH=(?:\\S{0,200}:)?[\"']?+(?:\\.|[$({`]++(?i:pwd))"),
    {0},
};

const SourceLanguage shell_language = {"Shell",
                                       "bash",
                                       WORDS(".sh", ".bash"),
                                       RUNS_SCRIPT,
                                       WORDS("bash"),
                                       .sample = "echo $((2 * $(cat)))\n",
                                       .listed_as = "shell",
                                       .interpreter = STARTED_BY("(?:ba|da|z)?sh"),
                                       .is_glue = true,
                                       .entry_mark = PATTERN("^#!"),
                                       .import =
                                           PATTERN("(?m)^[ \\t]*+(?:source|\\.)[ \\t]++(?<name>[^\\n;#]{1,200}+)"),
                                       .need = &need,
                                       .mend = mend,
                                       .run = run,
                                       .signs = signs};
