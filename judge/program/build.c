/* From a student's file, folder or archive to a Program: copy it, see what it is, build it, say how it runs. */
#include "judge/language/table.h"
#include "judge/program/flavour_build.h"
#include "judge/program/packages.h"
#include "judge/program/prepared.h"
#include "judge/program/project/entry.h"
#include "judge/program/project/gather.h"
#include "judge/program/project/made.h"
#include "judge/program/start_folder.h"
#include "judge/program/test_build.h"
#include "judge/program/tools/cache.h"
#include "judge/program/tools/environment.h"
#include "judge/program/tools/resident.h"
#include "judge/program/trial.h"
#include "judge/support/system/file.h"

#include <unistd.h>

enum { BUILD_FOLDER_BYTES = 1 << 30 }; /* four times the largest submission */
enum { MAX_SCRIPT_BYTES = 1 << 20 };   /* a longer one is taken for a compiled program, which names no tools */
/* The code of Java's servers takes as long to build as two submissions do, or as ten cases take to start. */
enum { RESIDENT_FROM_CLASS = 3, RESIDENT_FROM_CASES = 10 };

typedef struct {
    const BuildRequest *request;
    Program *program;
    Workbench bench; /* its arena lasts only while the program is prepared */
    const char *temporary;
    Project project;
    const SourceLanguage *language; /* of its entry point, or NULL */
    StepReport report;
    const char *build, *run; /* the user's commands, or a package's scripts; else NULL */
    const char *kit;         /* of the resident compiler, if that has built it */
    Text compiler_said;
    bool has_scripts;
    bool has_run_tools;
    bool is_unavailable; /* what went wrong is that its language cannot be had here */
} Preparation;

static bool has_file(const Preparation *work, const char *name) {
    return file_exists(project_path(&work->project, name));
}

static bool is_program(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_mode & S_IXUSR;
}

static void choose_commands(Preparation *work) {
    work->build = work->request->build;
    work->run = work->request->run;
    if (!work->request->trusted || work->build || work->run || !(has_file(work, "build") || has_file(work, "run")))
        return;
    work->has_scripts = true;
    work->build = has_file(work, "build") ? "./build" : NULL;
    work->run = "./run";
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

/* Leaves the invocation empty if there is nothing to build. */
static bool plan_build(Preparation *work, Invocation *build) {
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

/* Copies them into the program's own arena. */
static void keep(Program *program, Strings *kept, const Strings *more) {
    for (size_t i = 0; i < more->count; i++)
        LIST_PUSH(&program->arena, kept, arena_string(&program->arena, more->items[i]));
}

/* The table's own commands are known to give the same result either way. Unconfined, nothing would protect a cache
 * or a server. */
static bool may_save_time(const Program *program) {
    return program->built_in && program->flavour == FLAVOUR_PLAIN && program->confined &&
           !program->sandbox->is_cold;
}

static bool is_worth_a_resident(const Preparation *work) {
    const Program *program = work->program;
    const ResidentCompiler *resident =
        may_save_time(program) && !program->is_trial ? program->built_in->resident : NULL;
    return resident && resident->suits(&work->project) &&
           (program->sandbox->class_size >= RESIDENT_FROM_CLASS ||
            (program->sandbox->case_count >= RESIDENT_FROM_CASES && !program->tests));
}

/* Only a resident's success counts, so that no verdict and no message depends on one. */
static bool run_build(Preparation *work, const Step *step) {
    const Workbench *bench = &work->bench;
    const ResidentCompiler *resident = is_worth_a_resident(work) ? work->program->built_in->resident : NULL;
    const char *kit = resident ? cache_find(resident->kit, bench) : NULL;
    ResidentBuild build = {0};
    if (kit) {
        Step with_kit = *step;
        LIST_PUSH(bench->arena, &with_kit.invocation.readable, kit);
        const Strings command = resident->command(&work->project, kit);
        if (!resident_build(&with_kit, &command, bench, &build))
            return false;
    }
    work->kit = build.is_built ? kit : NULL;
    work->compiler_said = build.said;
    work->report.seconds += build.seconds;
    return build.is_built || step_run(step, bench, &work->report);
}

/* `cache` is NULL, or the folder that was made from `recipe`. */
static bool build_with(Preparation *work, const CacheRecipe *recipe, const char *cache) {
    Program *program = work->program;
    Step step = {.name = "the build",
                 .folder = program->files,
                 .writable = program->folder,
                 .home = work->temporary,
                 .folder_bytes = BUILD_FOLDER_BYTES,
                 .promised = work->request->build_limits,
                 .confined = program->confined,
                 .keeps_warnings = program->flavour != FLAVOUR_PLAIN};
    if (!plan_build(work, &step.invocation)) {
        work->is_unavailable = step.invocation.lacks_tool && !work->build;
        return false;
    }
    if (!step.invocation.executable)
        return true;
    /* What a compiler has built may load that compiler's libraries. */
    if (work->language && work->language->run_kind == RUNS_NATIVE)
        keep(program, &program->invocation.readable, &step.invocation.readable);
    if (program->tests)
        test_build_allow(program->tests, &step.invocation, work->bench.arena);
    flavour_allow(program, &step.invocation, work->bench.arena);
    if (cache)
        LIST_PUSH(work->bench.arena, &step.invocation.readable, cache);
    if (cache && !recipe->apply(&work->project, cache, step.home, &step.invocation.words))
        return false;
    /* One that was handed in must not pass for the result. */
    if (!work->run)
        unlink(project_path(&work->project, NATIVE_PROGRAM));
    if (!program->built_in)
        made_age_old_builds(&work->project);
    keep(program, &program->named_tools, &step.invocation.named_tools);
    work->has_run_tools = true;
    return run_build(work, &step);
}

/* A failure that may be the cache's is tried again, so that no verdict and no message depends on one. */
static bool build(Preparation *work) {
    const SourceLanguage *language = work->program->built_in;
    const CacheRecipe *recipe = language && may_save_time(work->program) ? language->cache : NULL;
    const bool suits = recipe && (!recipe->suits || recipe->suits(&work->project));
    const char *cache = suits ? cache_find(recipe, &work->bench) : NULL;
    if (!cache)
        return build_with(work, NULL, NULL);
    const StepReport before = work->report;
    if (build_with(work, recipe, cache))
        return true;
    const bool has_run = work->report.seconds > before.seconds;
    if (has_run && work->report.messages.length && pattern_occurs(recipe->source_errors, work->report.messages))
        return false;
    work->report = before;
    folder_empty(work->temporary);
    if (!build_with(work, NULL, NULL))
        return false;
    if (has_run)
        cache_distrust(recipe, cache, work->bench.sandbox);
    return true;
}

/* A source that the student's own compiler would take gets further attempts. The first failure is the one to show.
 */
static bool build_with_concessions(Preparation *work) {
    const SourceLanguage *language = work->program->built_in;
    bool built = build(work);
    const Text messages = work->report.messages;
    while (!built && language && language->reconsider && work->bench.error->status == STATUS_INVALID &&
           work->report.messages.length && language->reconsider(&work->project, work->report.messages))
        built = build(work);
    if (!built && work->bench.error->status == STATUS_INVALID)
        work->is_unavailable |= !trial_finds_features(work->program, work->bench.slot, &work->project,
                                                      work->report.messages, work->bench.error);
    work->report.messages = built ? (Text){0} : messages;
    return built;
}

static void keep_candidates(Program *program, const EntryCandidates *candidates) {
    EACH_LISTED (EntryCandidate, item, *candidates)
        LIST_PUSH(&program->arena, &program->facts.candidates,
                  (EntryCandidate){arena_string(&program->arena, item->path),
                                   arena_string(&program->arena, item->name), item->likelihood});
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
    keep_candidates(program, &made);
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

static bool plan_run(Preparation *work) {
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
    keep(program, &program->named_tools, &program->invocation.named_tools);
    flavour_allow(program, &program->invocation, lasting.arena);
    if (!flavour_add_runner(program, &lasting))
        return false;
    return start_folder_plan(program, &work->project, work->run || program->tests ? NULL : work->project.entry) ||
           fail_errno(lasting.error, STATUS_INVALID, "cannot read the folder that the build ran in");
}

/* The entry point matters only to the steps that the user has not replaced. */
static bool needs_entry(const Preparation *work) {
    const bool builds_from_entry = work->language && work->language->run_kind == RUNS_NATIVE;
    if (work->has_scripts)
        return false;
    if (work->run)
        return builds_from_entry && !work->build;
    return !work->build || (work->language && !builds_from_entry);
}

static bool find_entry(Preparation *work) {
    Program *program = work->program;
    Error *error = work->bench.error;
    const Project *project = &work->project;
    if (!needs_entry(work))
        return true;
    keep_candidates(program, &project->candidates);
    work->is_unavailable = !entry_has_language(project, error);
    if (work->is_unavailable || !entry_is_clear(project, work->request->may_tie, error) || !project->entry)
        return false;
    /* With a command of the user's, it is only where the build starts. */
    if (!work->run || project->candidates.count > 1)
        program->facts.entry = entry_name(&program->arena, project->entry->path);
    return true;
}

static bool plan_warm(Preparation *work) {
    Program *program = work->program;
    const SourceLanguage *language = program->built_in;
    if (!may_save_time(program) || program->is_trial || work->run || !language->plan_warm)
        return true;
    const Strings command = language->run(&work->project);
    WarmSite site = {&work->project,
                     .folder = program->folder,
                     .kit = arena_optional_string(&program->arena, work->kit),
                     .compiler_said = work->compiler_said,
                     .arena = &program->arena,
                     .error = work->bench.error};
    keep(program, &site.command, &command);
    if (site.kit)
        LIST_PUSH(&program->arena, &program->invocation.readable, site.kit);
    return language->plan_warm(&site, &program->warm);
}

/* With a server that forks, the run is planned first and the server checks the syntax. */
static bool build_and_plan(Preparation *work) {
    Program *program = work->program;
    const Limits *limits = work->request->limits;
    const bool is_script = work->language && work->language->run_kind == RUNS_SCRIPT;
    if (is_script && !plan_warm(work))
        return false;
    if (program->warm.kind != WARM_FORKED)
        return build_with_concessions(work) && plan_run(work) && (is_script || plan_warm(work));
    return plan_run(work) &&
           ((limits && program_passes_warm_check(program, work->bench.slot, *limits, &work->report.seconds)) ||
            build_with_concessions(work));
}

static bool take_flavour(Preparation *work) {
    Program *program = work->program;
    const SourceLanguage *language = program->facts.flavoured_as = flavour_language(program, &work->project);
    if (program->flavour == FLAVOUR_PLAIN)
        return true;
    work->is_unavailable = !language || !language->flavours[program->flavour];
    return work->is_unavailable ? fail(work->bench.error, STATUS_BROKEN, "its language has no such build")
                                : flavour_prepare(program, &work->bench);
}

/* From here on the language is one whose programs are the submission with a driver. */
static bool take_driver(Preparation *work) {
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

static void note_sources(Preparation *work) {
    Program *program = work->program;
    const Source *entry = work->project.entry;
    Strings names = {0};
    if (entry && entry->language->driver && (entry->language->run_kind == RUNS_SCRIPT || !entry->has_entry_mark))
        scan_definitions(entry->code, work->bench.arena, &names);
    program->facts.function = names.count ? arena_string(&program->arena, names.items[0]) : NULL;
    program->facts.note = arena_optional_string(&program->arena, work->project.note);
    program->facts.own_bytes = work->project.own_bytes;
    program->facts.own_sources = own_sources_keep(&work->project, &program->arena);
}

/* Tests have no entry point to find. The command that runs them builds them too. */
static bool prepare_for_tests(Preparation *work) {
    Program *program = work->program;
    Error *error = work->bench.error;
    program->tests = work->request->tests;
    work->run = program->tests->command;
    if (work->run)
        return take_flavour(work) && test_build_link_packages(program, error) && plan_run(work);
    const SourceLanguage *language = test_build_language(&work->project, &program->arena, error);
    if (!language || (language->mend && !language->mend(&work->project, error)))
        return false;
    work->language = program->built_in = language;
    program->facts.language = language->code;
    LIST_PUSH(&program->arena, &program->invocation.readable, program->tests->kit);
    return take_flavour(work) && build_with_concessions(work) && test_build_keep(program, work->temporary, error) &&
           plan_run(work);
}

static bool prepare(Preparation *work) {
    Program *program = work->program;
    Error *error = work->bench.error;
    if (program->confined && !sandbox_can_confine(error))
        return false;
    if (!folder_create(program->files, error) || !folder_create(work->temporary, error))
        return false;
    if (!gather_submission(&work->project, &work->bench, work->temporary, &work->report))
        return false;
    note_sources(work);
    if (work->request->tests)
        return prepare_for_tests(work);
    choose_commands(work);
    const SourceLanguage *language = work->project.entry ? work->project.entry->language : NULL;
    work->language = language;
    program->facts.language = language ? language->code : NULL;
    if (!find_entry(work) || (language && language->mend && !language->mend(&work->project, error)) ||
        !take_driver(work))
        return false;
    const bool has_other_build = work->build || work->has_scripts || (language && language->added);
    const bool has_other_interpreter = work->run && language && language->run_kind == RUNS_SCRIPT;
    program->built_in = has_other_build || has_other_interpreter ? NULL : work->language;
    const bool adapts = program->built_in && program->built_in->adapt;
    return take_flavour(work) && (!adapts || program->built_in->adapt(&work->project, error)) &&
           build_and_plan(work);
}

static void refuse(Preparation *work) {
    Program *program = work->program;
    Error *error = work->bench.error;
    const bool blames_student = error->status == STATUS_INVALID;
    if (blames_student && (!work->has_run_tools || (trial_clears_tools(program, work->bench.slot, error) &&
                                                    packages_clear_machine(program, work->report.messages, error))))
        program->problem = work->report.messages.data ? work->report.messages : program->problem;
    program_refuse(program, error);
    if (work->is_unavailable)
        program->state = PROGRAM_UNAVAILABLE;
}

void program_allow_packages(Program *program, const Packages *packages) {
    program->packages.are_listed = packages->are_listed;
    keep(program, &program->packages.names, &packages->names);
}

static void keep_request(Program *program, const BuildRequest *request) {
    program->others = ARENA_NEW(&program->arena, OtherBuilds, 1);
    pthread_mutex_init(&program->others->lock, NULL);
    program->others->request = *request;
    program->others->request.chosen_entry = arena_optional_string(&program->arena, request->chosen_entry);
}

Program *program_build(Sandbox *sandbox, size_t slot, const BuildRequest *request) {
    Program *program = program_new(sandbox, request->confined);
    program->is_trial = request->is_trial;
    program->trusted = request->trusted;
    program->flavour = request->flavour;
    program->is_optimised = request->is_optimised;
    program_allow_packages(program, &request->packages);
    keep_request(program, request);
    program->folder = arena_printf(&program->arena, "%s/program-%08zu", sandbox->root, program->id);
    program->files = path_join(&program->arena, program->folder, "files");
    Arena arena = {0};
    Error error;
    Preparation work = {.request = request,
                        .program = program,
                        .bench = {sandbox, slot, &arena, &error},
                        .project = {.arena = &arena, .request = request, .folder = program->files},
                        .temporary = path_join(&arena, program->folder, BUILD_HOME)};
    if (!prepare(&work))
        refuse(&work);
    program->facts.seconds = work.report.seconds;
    program->facts.warnings = text_copy(&program->arena, work.report.warnings);
    own_sources_follow(&program->facts.own_sources, &work.project, &program->arena);
    folder_remove(work.temporary);
    arena_release(&arena);
    return program;
}

bool program_has_flavour(const Program *program, size_t slot, BuildFlavour flavour) {
    const SourceLanguage *language = program->facts.flavoured_as;
    const FlavourRecipe *recipe = language ? language->flavours[flavour] : NULL;
    if (!recipe || !recipe->runner)
        return recipe != NULL;
    Arena arena = {0};
    const Workbench quiet = {program->sandbox, slot, &arena, &(Error){0}};
    const bool has_runner = program->built_in && !program->others->request.run &&
                            !program->others->request.is_optimised &&
                            invocation_allow_tool(&(Invocation){0}, &quiet, recipe->runner[0]);
    arena_release(&arena);
    return has_runner;
}

static Program *build_in_flavour(const Program *plain, size_t slot, BuildFlavour flavour) {
    BuildRequest request = plain->others->request;
    request.flavour = flavour;
    Program *program = program_build(plain->sandbox, slot, &request);
    program->owner = plain->owner;
    return program;
}

const Program *program_in_flavour(const Program *program, size_t slot, BuildFlavour flavour) {
    OtherBuilds *others = program->others;
    pthread_mutex_lock(&others->lock);
    if (!others->programs[flavour]) {
        Program *built = build_in_flavour(program, slot, flavour);
        const SourceLanguage *language = program->facts.flavoured_as;
        const FlavourRecipe *recipe = language ? language->flavours[flavour] : NULL;
        if (built->state == PROGRAM_REJECTED && recipe && recipe->optimising && !others->request.is_optimised) {
            program_release(built);
            others->request.is_optimised = true;
            built = build_in_flavour(program, slot, flavour);
        }
        others->programs[flavour] = built;
    }
    pthread_mutex_unlock(&others->lock);
    return others->programs[flavour];
}
