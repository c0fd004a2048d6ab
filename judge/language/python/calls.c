/* Adds Python's driver to a submission. It is made of modules, so that a server compiles it once for all cases. */
#include "judge/language/python/calls.h"

#include "judge/language/interface/edit.h"
#include "judge/language/python/warm.h"
#include "judge/support/embedded.h"
#include "judge/support/system/file.h"

#define SOURCES "judge/language/python"
#define MODULE "judge_calls"
#define SCRIPT DRIVER_FOLDER "/start.py"

/* The first imports the others. */
static const char *const files[] = {(MODULE ".py"), "judge_case.py", "judge_loader.py", "judge_wire.py", NULL};

static bool add(Project *project, Error *error) {
    return edit_add_driver(project, SOURCES, files, error) &&
           edit_add_file(project, SCRIPT, text_of("import " MODULE "\n" MODULE ".main()\n"), error);
}

static Strings run(const Project *project) {
    Strings words = project_command(project, WORDS("python3", ("./" SCRIPT)));
    const Strings modules = project_called_files(project);
    LIST_APPEND(project->arena, &words, &modules);
    return words;
}

static bool plan_warm(const WarmSite *site, WarmStart *start) {
    Arena *arena = site->arena;
    if (!python_plan_warm(site, start))
        return false;
    if (!start->kind)
        return true;
    LIST_PUSH(arena, &start->variables, "JUDGE_DRIVER=" MODULE);
    return edit_write_embedded(path_join(arena, site->folder, SERVER_FOLDER), SOURCES, files, arena, site->error);
}

const CallDriver python_driver = {
    {NOTATION_SPELLING,
     .errors = " Exception ValueError RuntimeError NotImplementedError AssertionError OSError FileNotFoundError "
               "StopIteration ",
     .slips =
         " TypeError AttributeError NameError UnboundLocalError LookupError IndexError KeyError ArithmeticError "
         "ZeroDivisionError OverflowError RecursionError MemoryError "},
    .add = add,
    .run = run,
    .plan_warm = plan_warm,
    .evaluates = true,
    .takes_keywords = true,
    .takes_several_cases = true};
