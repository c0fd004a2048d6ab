/* Checking and running JavaScript, on Node. */
#include "judge/language/javascript.h"

#include "judge/language/driven.h"
#include "judge/language/interface/edit.h"
#include "judge/support/system/file.h"

static Pattern unguarded_main = {.source = "(?m)^main(?=\\(\\);?+[ \\t]*+(?://|\\r?$))"};

bool javascript_mend(Project *project, Error *error) {
    return driven_guard_mains(project, &unguarded_main,
                              "if (typeof module == 'object' && require.main == module) main", error);
}

Strings javascript_check(const Project *project) {
    Strings words = {0};
    strings_append(project->arena, &words, WORDS("node", "--check", project_word(project, project->entry)));
    return words;
}

static Pattern module_syntax = {.source = "SyntaxError: (?:Cannot use (?:import statement|'import\\.meta') outside|"
                                          "Unexpected token 'export'|await is only valid in async functions)"};

/* Since version 20.19, Node sees for itself that a .js file is a module. An older one must be told. */
bool javascript_reconsider(Project *project, Text messages) {
    if (project->concessions || !messages.length || !pattern_occurs(&module_syntax, messages))
        return false;
    project->concessions = 1;
    const char *folder = path_parent(project->arena, project->entry->path);
    return edit_add_file(project, path_join(project->arena, folder, "package.json"),
                         text_of("{\"type\": \"module\"}\n"), &(Error){0});
}

/* Its own limit is about 10,000 calls, whatever the system's stack. */
Strings javascript_run(const Project *project) {
    Strings words = {0};
    strings_append(project->arena, &words, WORDS("node", "--stack-size=131072", project_entry_word(project)));
    return words;
}
