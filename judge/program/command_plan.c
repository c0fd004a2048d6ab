/* Turns a command into an Invocation, with the tools that it may use. After a user's build, it finds what was made.
 */
#include "judge/program/command_plan.h"

#include "judge/language/table.h"
#include "judge/program/flavour_build.h"
#include "judge/program/project/made.h"
#include "judge/program/start_folder.h"
#include "judge/support/system/file.h"

enum { MAX_SCRIPT_BYTES = 1 << 20 }; /* a longer one is taken for a compiled program, which names no tools */

static bool has_file(const Preparation *work, const char *name) {
    return file_exists(project_path(&work->project, name));
}

static bool is_program(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_mode & S_IXUSR;
}

void command_plan_choose(Preparation *work) {
    work->build = work->request->build;
    work->run = work->request->run;
    if (!work->request->trusted || work->build || work->run || !(has_file(work, "build") || has_file(work, "run")))
        return;
    work->has_scripts = true;
    work->build = has_file(work, "build") ? "./build" : NULL;
    work->run = "./run";
}

bool command_plan_take_driver(Preparation *work) {
    const SourceLanguage *language = work->language;
    const CallRequest *calls = work->request->calls;
    if (!calls)
        return true;
    const CallDriver *driver = language && !work->build && !work->run && !language->added ? language->driver : NULL;
    work->is_unavailable = !driver || (driver->needs_header && !calls->header);
    if (!driver)
        return fail(work->bench.error, STATUS_BROKEN,
                    "functions can be called in Python, JavaScript, Java, C and C++, by the judge's own commands; "
                    "this program %s",
                    work->build || work->run ? "has commands of its own" : "is in another language");
    if (work->is_unavailable)
        return fail(work->bench.error, STATUS_BROKEN,
                    "the program is in %s, whose functions are called by their prototypes; name a file of those in "
                    "exercise.yaml, as in `header: lists.h`",
                    language->name);
    SourceLanguage *called = ARENA_NEW(&work->program->arena, SourceLanguage, 1);
    *called = *language;
    called->adapt = driver->add;
    called->build = driver->build ? driver->build : language->build;
    called->run = driver->run;
    called->reconsider = driver->reconsider ? driver->reconsider : language->reconsider;
    called->plan_warm = driver->plan_warm;
    called->cache = driver->needs_header ? NULL : language->cache;
    work->language = called;
    return true;
}

/* The Kattis format promises a script these three. A package is a stranger's too, so it gets no tool for naming it
 * but the toolchains on the user's PATH, and none of them need be there. */
static void allow_script_tools(const Preparation *work, Invocation *invocation, const Workbench *bench,
                               const char *name) {
    static const char *const promised[] = {"python3", "cc", "c++"};
    const Workbench quiet = {bench->sandbox, bench->slot, bench->arena, &(Error){0}};
    Text script = text_of("");
    const char *path = project_path(&work->project, name);
    if (is_program(path))
        file_read(work->bench.arena, path, MAX_SCRIPT_BYTES, &script, quiet.error);
    for (size_t i = 0; i < COUNT_OF(promised); i++)
        invocation_allow_tool(invocation, &quiet, promised[i]);
    EACH_LANGUAGE (language)
        for (const char *const *tool = language->script_tools; tool && *tool; tool++)
            if (strstr(script.data, *tool))
                invocation_allow_tool(invocation, &quiet, *tool);
    invocation->lacks_tool = false;
}

static bool start_command(const Preparation *work, Invocation *invocation, const Workbench *bench,
                          const char *command) {
    if (work->has_scripts)
        allow_script_tools(work, invocation, bench, command);
    return invocation_start_shell(invocation, bench, command, NULL);
}

bool command_plan_build(Preparation *work, Invocation *build) {
    const Workbench *bench = &work->bench;
    if (work->build)
        return start_command(work, build, bench, work->build);
    const SourceLanguage *language = work->language;
    if (!language || work->has_scripts)
        return true;
    if (language->added)
        return !language->added->build ||
               invocation_start_shell(build, bench, language->added->build, project_entry_word(&work->project));
    if (!work->program->built_in || !language->build)
        return true;
    Strings words = language->build(&work->project);
    if (!words.count)
        return true;
    flavour_add_flags(work->program, &words, bench->arena);
    return (!language->compiler || invocation_allow_tool(build, bench, language->compiler)) &&
           invocation_start_words(build, bench, &words);
}

/* NULL if a user's build has left no program, or several that no trial will choose among. */
static const char *choose_made(const Preparation *work, Error *error) {
    Program *program = work->program;
    const EntryCandidates made = made_programs(&work->project);
    const bool is_tie = made.count > 1 && made.items[1].likelihood == ENTRY_LIKELIEST;
    const bool may_be_tried = work->request->may_tie && !program->facts.candidates.count;
    if (!made.count || (is_tie && !may_be_tried)) {
        fail(error, STATUS_INVALID, "the build left no " NATIVE_PROGRAM " and %s; --run can say what to run",
             made.count ? "several other programs" : "no other program");
        return NULL;
    }
    if (made.count == 1 || !may_be_tried)
        return made.items[0].path;
    program_keep_candidates(program, &made);
    program->facts.entry = program->facts.candidates.items[0].path;
    for (size_t i = 0; work->request->chosen_entry && i < made.count; i++)
        if (strcmp(made.items[i].path, work->request->chosen_entry) == 0)
            program->facts.entry = program->facts.candidates.items[i].path;
    return program->facts.entry;
}

static bool plan_native_run(const Preparation *work, const Workbench *lasting) {
    const bool is_usual = work->program->built_in && is_program(project_path(&work->project, NATIVE_PROGRAM));
    const char *made = is_usual ? NATIVE_PROGRAM : choose_made(work, lasting->error);
    if (!made)
        return false;
    work->program->invocation.executable = path_join(lasting->arena, ".", made);
    LIST_PUSH(lasting->arena, &work->program->invocation.words, work->program->invocation.executable);
    return true;
}

static bool plan_command(const Preparation *work, const Workbench *lasting) {
    Invocation *run = &work->program->invocation;
    if (work->has_scripts && !has_file(work, "run"))
        return fail(lasting->error, STATUS_INVALID, "the script `build` must leave a program called `run`");
    if (work->run)
        return start_command(work, run, lasting, work->run);
    const SourceLanguage *language = work->language;
    if (language && language->added && language->added->run)
        return invocation_start_shell(run, lasting, language->added->run, project_entry_word(&work->project));
    if (!language || !language->run || (language->added && language->added->build))
        return plan_native_run(work, lasting);
    const Strings words = language->run(&work->project);
    return invocation_start_words(run, lasting, &words);
}

bool command_plan_run(Preparation *work) {
    Program *program = work->program;
    Workbench lasting = work->bench;
    lasting.arena = &program->arena;
    struct stat status;
    if (lstat(program->files, &status) != 0 || !S_ISDIR(status.st_mode))
        return fail(lasting.error, STATUS_INVALID, "the build removed the folder that it ran in");
    LIST_PUSH(lasting.arena, &program->invocation.readable, program->folder);
    if (!plan_command(work, &lasting)) {
        work->is_unavailable = program->invocation.lacks_tool && !work->run;
        return false;
    }
    program_keep(program, &program->named_tools, &program->invocation.named_tools);
    flavour_allow(program, &program->invocation, lasting.arena);
    if (!flavour_add_runner(program, &lasting))
        return false;
    return start_folder_plan(program, &work->project, work->run || program->tests ? NULL : work->project.entry) ||
           fail_errno(lasting.error, STATUS_INVALID, "cannot read the folder that the build ran in");
}
