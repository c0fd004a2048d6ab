/* A package's handout. A sample is given as the format has it downloaded, and such files need not fit the
 * validator: they become a case of the handout only if a right program passes on them. */
#include "judge/exercise/handout/handout_package.h"

#include "judge/exercise/asking.h"
#include "judge/exercise/handout/statement.h"
#include "judge/program/project/constants.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

static const char *inside(const Draft *draft, const char *name) {
    return path_join(draft->arena, draft->folder, name);
}

void handout_withhold_package(Draft *draft) {
    static const char *const parts[] = {
        "submissions", "solution",           "generators",          "input_validators", "input_format_validators",
        "data/secret", "data/invalid_input", "data/invalid_output", "data/valid_output"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        withheld_add_place(draft->withheld, inside(draft, parts[i]), "for the judges alone");
    const Package *package = draft->package;
    for (size_t i = 0; i < package->examples.count; i++)
        if (text_starts_with(text_of(package->examples.items[i].name), "accepted/"))
            withheld_add_solution(draft->withheld, package->examples.items[i].path);
    Strings write_ups;
    folder_list(draft->arena, inside(draft, "solution"), &write_ups, &(Error){0});
    for (size_t i = 0; i < write_ups.count; i++)
        if (text_starts_with(text_of(write_ups.items[i]), "solution."))
            withheld_add_solution(draft->withheld,
                                  path_join(draft->arena, inside(draft, "solution"), write_ups.items[i]));
}

/* Those of its files whose names `takes` accepts; with NULL, all. */
static void add_part(Draft *draft, const char *name, bool (*takes)(const char *name)) {
    size_t kept = draft->files.count;
    draft_add_tree(draft, (DraftFile){name, inside(draft, name), .is_included = strcmp(name, "include") == 0});
    for (size_t i = kept; i < draft->files.count; i++)
        if (!takes || takes(draft->files.items[i].name))
            draft->files.items[kept++] = draft->files.items[i];
    draft->files.count = kept;
}

/* Contests keep their write-ups beside the statement. */
static bool is_no_write_up(const char *name) {
    return !strcasestr(name, "solution");
}

static void add_statement(Draft *draft) {
    const size_t first = draft->files.count;
    add_part(draft, "statement", is_no_write_up);
    add_part(draft, "problem_statement", is_no_write_up);
    for (size_t i = first; !draft->failed && i < draft->files.count; i++) {
        DraftFile *file = &draft->files.items[i];
        draft->failed = !statement_read(file->source, draft->package, draft->arena, &file->text, draft->error);
    }
}

/* Without the comments and the `description`, which are among judges. */
static void add_data_settings(Draft *draft, const char *name, const char *path) {
    Arena *arena = draft->arena;
    Text text;
    if (!file_exists(path) || !file_read(arena, path, MAX_YAML_BYTES, &text, &(Error){0}))
        return;
    const Yaml *root =
        yaml_parse(arena, constants_fill(&draft->package->constants, text, arena), name, &(Error){0});
    Buffer out = {0};
    for (size_t i = 0; yaml_is(root, YAML_MAP) && i < root->items.count; i++) {
        if (strcmp(root->items.items[i]->key, "description") == 0)
            continue;
        buffer_printf(&out, "%s: ", root->items.items[i]->key);
        yaml_put(&out, root->items.items[i]);
        buffer_put_char(&out, '\n');
    }
    draft_add(draft, (DraftFile){name, path, text_of(buffer_finish(&out, arena)), false});
}

static void add_group_settings(Draft *draft, const char *folder) {
    const char *name = path_join(draft->arena, folder, package_group_file(draft->package->has_legacy_groups));
    add_data_settings(draft, name, inside(draft, name));
    if (strchr(folder, '/'))
        add_group_settings(draft, path_parent(draft->arena, folder));
}

/* Without a solution that can be built, the answer must pass for an output. */
static bool right_program_passes(const Draft *draft, const Question *question, OwnProgram *solution) {
    const Exercise *exercise = draft->exercise;
    const Worker worker = {0, draft->arena, &(Error){0}};
    const Program *program = solution ? own_program_built(solution, &worker) : NULL;
    Asker asker = {.exercise = exercise, .program = program};
    if (program)
        return asker_ask(&asker, question, (RunTerms){0}, &worker).mark.verdict == VERDICT_AC;
    const Attempt golden = {.question = *question, .run.output = question->expected};
    return !exercise->marker.mark || exercise->marker.mark(exercise, &golden, &worker).verdict == VERDICT_AC;
}

static bool can_grade(const Draft *draft, const Case *given, OwnProgram *solution) {
    Question question = question_of_case(given);
    return given->input.text.data && given->answer.text.data &&
           question_make_whole(&question, &(Worker){0, draft->arena, &(Error){0}}, &question) &&
           right_program_passes(draft, &question, solution);
}

static void add_with_ending(Draft *draft, const char *stem, const char *ending, const CaseFile *file) {
    draft_add_case_file(draft, arena_printf(draft->arena, "%s%s", stem, ending), file);
}

static void add_shown(Draft *draft, const char *stem, const char *ending, const StandIn *stand_in) {
    if (!text_equal(stand_in->shown.text, stand_in->given.text))
        add_with_ending(draft, stem, ending, &stand_in->shown);
}

static void add_sample(Draft *draft, const Case *item, OwnProgram *solution) {
    Arena *arena = draft->arena;
    const char *stem = path_join(arena, "data", item->name);
    const StandIns *stand_ins = stand_ins_of(&draft->exercise->stand_ins, item);
    Case given = *item;
    if (stand_ins) {
        given.input = stand_ins->input.is_private ? stand_ins->input.given : item->input;
        given.answer = stand_ins->answer.is_private ? stand_ins->answer.given : item->answer;
        add_shown(draft, stem, ".in.statement", &stand_ins->input);
        add_shown(draft, stem, ".ans.statement", &stand_ins->answer);
        add_with_ending(draft, stem, ".interaction", &stand_ins->interaction);
    }
    const bool is_case = !stand_ins || can_grade(draft, &given, solution);
    add_with_ending(draft, stem, is_case ? ".in" : ".in.download", &given.input);
    add_with_ending(draft, stem, is_case ? ".ans" : ".ans.download", &given.answer);
    if (item->rules.files)
        draft_add_tree(draft, (DraftFile){arena_printf(arena, "%s.files", stem), .source = item->rules.files});
    if (item->settings.text.data)
        add_data_settings(draft, arena_printf(arena, "%s.yaml", stem), item->settings.path);
    if (!is_case) {
        console_note("the handout cannot grade %s: its validator needs files that are not for students",
                     file_label(arena, item->name));
        return;
    }
    add_with_ending(draft, stem, ".stderr", &item->errors);
    add_group_settings(draft, path_parent(arena, stem));
    LIST_PUSH(arena, &draft->visible, item->name);
}

static void add_samples(Draft *draft) {
    const Exercise *exercise = draft->exercise;
    const ExampleSubmission *model = package_model_solution(draft->package);
    const BuildRequest request = model ? package_build_request(exercise, model) : (BuildRequest){0};
    OwnProgram *solution = model ? own_program_new(exercise->sandbox, "the solution", &request) : NULL;
    for (size_t i = 0; i < exercise->suite.cases.count; i++)
        if (!withheld_hides(draft->withheld, &exercise->suite.cases.items[i]))
            add_sample(draft, &exercise->suite.cases.items[i], solution);
    own_program_release(solution);
}

/* The legacy format may have one with no case. */
static bool is_interaction(const char *name) {
    return text_ends_with(text_of(name), ".interaction");
}

bool handout_add_package(Draft *draft) {
    const Strings *validators = &draft->package->output_validators;
    add_statement(draft);
    add_part(draft, "attachments", NULL);
    add_samples(draft);
    add_part(draft, "data/sample", is_interaction);
    if (validators->count && !draft->visible.count)
        return false;
    add_part(draft, PACKAGE_FILE, NULL);
    add_part(draft, "include", NULL);
    const size_t folder_length = strlen(inside(draft, PACKAGE_FILE)) - strlen(PACKAGE_FILE);
    for (size_t i = 0; i < validators->count; i++)
        add_part(draft, validators->items[i] + folder_length, NULL);
    return true;
}
