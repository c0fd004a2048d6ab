/* One Node checks the syntax of a whole class, and a case starts without the flag for a deep stack where it can. */
#include "judge/language/javascript/warm.h"

#include "judge/support/system/file.h"

#define CHECKER "judge_checker.cjs"

static const CacheRecipe kit = {"the checker of JavaScript", .file = CHECKER,
                                .embedded = "judge/language/javascript/" CHECKER};

/* Either of these can make a module of it, which has another syntax. */
static bool is_plain_script(const Project *project) {
    for (size_t i = 0; i < project->files.count; i++)
        if (strcmp(basename(project->files.items[i]), "package.json") == 0)
            return false;
    return !project->concessions && !path_has_ending(project->entry->path, WORDS(".mjs"));
}

static Strings start_checker(const Project *project, const char *folder) {
    return project_command(project, WORDS("node", path_join(project->arena, folder, CHECKER)));
}

const ResidentCompiler javascript_resident_checker = {&kit, is_plain_script, start_checker};

/* With any of these, or with a package, a program might go on after its stack has overflowed. So does what
 * inspects an object to any depth. */
static Pattern may_catch = {
    .source = "\\b(?:catch|finally|eval|Function)\\s*+[({/]|\\.\\s*+then\\b|\\b(?:async|Promise|execArgv)\\b|"
              "\\bprocess\\s*+\\.\\s*+(?:on|once|\\w{0,20}?Listener|set\\w{0,40}?Callback)\\b|"
              "[uU]ncaughtException|['\"`]exit['\"`]|\\b(?:inspect|console\\s*+\\.\\s*+dir|Console)\\b|"
              "\\b(?:require\\s*+(?=\\()|import\\s*+(?=[('\"])|from\\s*+(?=['\"]))"
              "(?![\\s(]{0,20}+['\"](?:\\.|(?:node:)?+(?:fs|readline|path|os|util|process)['\"]))"};
/* A program that crashes by chance would have two tries at a case. */
static Pattern of_chance = {.source = "\\b(?:random|Date|performance|hrtime|uptime|crypto)\\b"};

/* The flag for a deep stack makes Node compile its own library anew, which is a sixth of its start. */
bool javascript_plan_warm(const WarmSite *site, WarmStart *start) {
    const Project *project = site->project;
    /* Those that are not known to be harmless. One that is no source, or is too long to be read, stays counted. */
    size_t scripts = 0;
    for (size_t i = 0; i < project->files.count; i++)
        scripts += path_has_ending(project->files.items[i], project->entry->language->endings);
    EACH_SOURCE (source, project)
        scripts -= source->language == project->entry->language && source->text.length &&
                   !pattern_occurs(&may_catch, source->text) && !pattern_occurs(&of_chance, source->text);
    if (scripts)
        return true;
    start->kind = WARM_LIGHT;
    LIST_PUSH(site->arena, &start->arguments, site->command.items[site->command.count - 1]);
    return true;
}
