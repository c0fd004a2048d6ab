/* Chooses the cases of a run. Whatever is wrong with them is found here, before any submission is built. */
#include "judge/grade/selection.h"

#include "judge/exercise/cases/calls_cases.h"
#include "judge/grade/drawing.h"
#include "judge/grade/second_run.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <fnmatch.h>
#include <sys/param.h>

/* A mistyped --case would grade on too little, and a mistyped --hide would give a secret away. But the case of a
 * remembered glob may have been removed since. */
static bool check_globs(const GradeOptions *options, const Strings *names, Arena *arena, Error *error) {
    for (size_t i = 0; i < options->case_globs.count; i++)
        if (!case_glob_check(options->case_globs.items[i], names, "--case", arena, error))
            return false;
    for (size_t i = 0; i < options->hide_globs.count; i++) {
        const char *glob = options->hide_globs.items[i];
        if (case_glob_check(glob, names, "--hide", arena, error))
            continue;
        if (!strings_contain(&options->remembered_globs, glob))
            return false;
        console_note("warning: the remembered %s", error->message);
    }
    return true;
}

/* An extra case is graded only when a glob asks for such cases by name, and "*" does not. */
static bool is_chosen(const Suite *suite, const Case *item, const Strings *globs) {
    if (suite_grades(suite, item))
        return !globs->count || case_name_matches(globs, item->name);
    for (size_t i = 0; i < globs->count && !item->rejection.text.data; i++)
        if (text_starts_with(text_of(globs->items[i]), "extra-") && fnmatch(globs->items[i], item->name, 0) == 0)
            return true;
    return false;
}

static bool check_golden(const Exercise *exercise, const Case *item, const GradeOptions *options, Arena *arena,
                         Error *error) {
    const Text golden = item->answer.text;
    if (item->calls.file)
        return golden.data || exercise->marking.writes_goldens ||
               fail(error, STATUS_INVALID,
                    "%s: expected a value, `raises` or `prints` under a statement of this case%s",
                    calls_case_place(item, arena),
                    exercise->oracle->has_solution ? "; `judge check --update` writes the solution's" : "");
    if (item->written.folder && (!golden.data || !item->written.names.count))
        return item->written.names.count || options->for_check ||
               fail(error, STATUS_INVALID, "%s is empty; `judge check --update` fills it with what is written",
                    file_label(arena, item->written.folder));
    const bool is_optional = exercise->marker.checkers.golden == GOLDEN_IS_OPTIONAL;
    if (options->for_check || is_optional || (golden.data && !exercise_compares(exercise)))
        return true;
    if (!golden.data)
        return fail(error, STATUS_INVALID, "%s has no golden file: %s is missing%s",
                    file_label(arena, item->input.path), file_label(arena, item->answer.path),
                    exercise->oracle->has_solution && !exercise->oracle->is_free
                        ? "; `judge check --update` writes it"
                        : "");
    /* Another exercise may have answers in any bytes, but one that begins as UTF-16 does was saved by mistake. */
    const bool is_text = exercise->marker.labels_values ||
                         (exercise->marking.comparison.mode != COMPARE_EXACT && case_file_is_utf16(&item->answer));
    const char *problem = is_text ? case_file_encoding_problem(&item->answer, arena) : NULL;
    if (!problem && exercise->marking.comparison.mode == COMPARE_JSON) {
        Arena scratch = {0};
        Text compared;
        const bool ok = case_file_whole(&item->answer, &scratch, &compared, error) &&
                        exercise_strip(exercise, &compared, &(Worker){0, &scratch, error});
        problem = ok ? compare_unfit(arena, exercise->marking.comparison, compared) : NULL;
        arena_release(&scratch);
        if (!ok)
            return false;
    }
    return !problem || fail(error, STATUS_INVALID, "%s %s", file_label(arena, item->answer.path), problem);
}

/* Of the golden without what the comparison passes over. */
static size_t shortest_length(Text golden, CompareMode mode) {
    if (mode == COMPARE_EXACT)
        return golden.length;
    size_t length = 0;
    for (Text rest = compare_visible_text(golden), line; compare_next_line(&rest, false, &line);)
        length += line.length + (rest.length > 0);
    return length;
}

/* What a checker is given as the answer need not be an output. */
static bool check_output_limit(const Exercise *exercise, const Case *item, Error *error) {
    const size_t limit = exercise->limits.output_bytes;
    if (!given_has(&exercise->settings, SETTING(OUTPUT_LIMIT)) || case_file_length(&item->answer) <= limit ||
        !exercise_compares(exercise) || exercise->marking.writes_goldens)
        return true;
    Arena scratch = {0};
    Text golden;
    bool ok = case_file_whole(&item->answer, &scratch, &golden, error) &&
              exercise_strip(exercise, &golden, &(Worker){0, &scratch, error});
    if (ok && shortest_length(golden, exercise->marking.comparison.mode) > limit)
        ok = fail(error, STATUS_INVALID,
                  "%s is longer than the output limit of %zu MiB; raise the limit, or leave it out",
                  file_label(&scratch, item->answer.path), limit >> 20);
    arena_release(&scratch);
    return ok;
}

static bool add_stored_cases(Selection *selection, const GradeOptions *options, Arena *arena, Error *error) {
    const Exercise *exercise = selection->exercise;
    const Suite *suite = &exercise->suite;
    EACH_LISTED (Case, item, suite->cases) {
        if (!is_chosen(suite, item, &options->case_globs))
            continue;
        if (!check_golden(exercise, item, options, arena, error) || !check_output_limit(exercise, item, error))
            return false;
        LIST_PUSH(arena, &selection->cases, exercise_graded_case(exercise, item, &options->hide_globs, arena));
    }
    return true;
}

/* A generated case's answer is the solution's word alone, so that must be the goldens' on some case. */
static bool check_solution_fits_goldens(const Exercise *exercise, const Worker *worker) {
    const Suite *suite = &exercise->suite;
    bool differs = false;
    for (size_t i = 0; !exercise->oracle->is_free && i < suite->cases.count; i++) {
        const Case *item = &suite->cases.items[i];
        if (!item->answer.text.data)
            continue;
        arena_reset(worker->arena);
        const Question question = exercise->oracle->pose_case(exercise, item, worker->arena);
        Attempt attempt;
        if (!exercise->oracle->attempt(exercise, &question, 0, 0, worker, &attempt))
            return false;
        if (attempt.mark.verdict != VERDICT_WA)
            return true;
        differs = true;
    }
    return !differs || fail(worker->error, STATUS_BROKEN,
                            "the solution gives none of the stored answers, so it cannot answer generated cases; "
                            "see `judge check`");
}

static bool check_second_run(const Exercise *exercise, const Question *item, unsigned variation,
                             const Worker *worker) {
    const char *objection = second_run_objection(exercise, item, variation, worker);
    return !objection || fail(worker->error, STATUS_BROKEN, "generated cases would be graded by chance\n%s: %s",
                              item->name, objection);
}

/* --case narrows the generated cases only if it names some of them. */
static bool add_random_cases(Selection *selection, const char *const *names, const GradeOptions *options,
                             Arena *arena, Error *error) {
    enum { SECOND_RUNS = 6 };
    const Exercise *exercise = selection->exercise;
    bool narrowed = false, ok = true;
    for (size_t i = 0; i < options->random_count; i++)
        narrowed |= case_name_matches(&options->case_globs, names[i]);
    Arena scratch = {0};
    const Worker passing = {0, &scratch, error};
    unsigned added = 0;
    for (size_t i = 0; ok && i < options->random_count; i++) {
        if (narrowed && !case_name_matches(&options->case_globs, names[i]))
            continue;
        const bool is_hidden = case_name_matches(&options->hide_globs, names[i]);
        Text input;
        Question drawn = {0};
        ok = drawing_draw(exercise, options->seed, i, is_hidden ? NULL : &selection->hidden_inputs, &passing,
                          &input) &&
             exercise->oracle->pose_input(exercise, input, &(Worker){0, arena, error}, &drawn);
        drawn.name = names[i];
        drawn.group = exercise_group_of(exercise, names[i], NULL);
        ok = ok && (++added > SECOND_RUNS || check_second_run(exercise, &drawn, added, &passing));
        drawn.is_hidden = is_hidden;
        LIST_PUSH(arena, &selection->cases, drawn);
    }
    ok = ok && (!added || check_solution_fits_goldens(exercise, &passing));
    arena_release(&scratch);
    return ok;
}

/* Such a golden may be meant, but is far more often text that an editor saved in its own encoding. */
static void note_foreign_golden(const Selection *selection, Arena *arena) {
    const Exercise *exercise = selection->exercise;
    if (exercise->marking.comparison.mode == COMPARE_EXACT || !exercise_compares(exercise))
        return;
    for (size_t i = 0; i < selection->cases.count; i++) {
        const Case *item = selection->cases.items[i].item;
        const char *problem = item ? case_file_encoding_problem(&item->answer, arena) : NULL;
        if (problem) {
            console_note("warning: %s %s", file_label(arena, item->answer.path), problem);
            return;
        }
    }
}

static void note_oddities(const Selection *selection, Arena *arena) {
    size_t disputed = 0;
    const char *first = NULL;
    EACH_LISTED (Question, item, selection->cases)
        if (item->disputed && !disputed++)
            first = item->name;
    if (disputed)
        console_note("the goldens decide where they disagree with the reference rules: %zu case%s, first %s",
                     disputed, plural((int64_t)disputed), first);
    note_foreign_golden(selection, arena);
}

static void choose_groups(Selection *selection, bool notes_strays, Arena *arena) {
    const Exercise *exercise = selection->exercise;
    selection->points = suite_has_weights(&exercise->suite) ? 0 : DEFAULT_POINTS;
    EACH_LISTED (Question, item, selection->cases)
        selection->points += item->item && item->item->test.has_weight ? item->item->test.weight : 0;
    if (!exercise->groups.count)
        return;
    selection->groups = groups_copy(arena, &exercise->groups);
    Group *groups = selection->groups.items;
    bool *filled = ARENA_NEW(arena, bool, exercise->groups.count);
    Strings strays = {0};
    EACH_LISTED (Question, item, selection->cases) {
        for (size_t at = item->group; at; at = groups[at].parent)
            filled[at] = true;
        if (!item->group)
            LIST_PUSH(arena, &strays, item->name);
    }
    for (size_t i = 1; i < exercise->groups.count; i++) {
        if (groups[i].listed && !filled[i])
            groups[0].worth = MAX(0, groups[0].worth - groups[i].worth);
        if (groups[i].listed && !filled[i] && notes_strays)
            console_note("the group %s has no case in this run, and is left out of the total", groups[i].name);
        groups[i].listed &= filled[i];
    }
    selection->points = groups[0].worth;
    if (strays.count && notes_strays)
        console_note("%zu case%s in no group, and so earn%s nothing, first %s", strays.count,
                     strays.count == 1 ? " is" : "s are", strays.count == 1 ? "s" : "", strays.items[0]);
}

void selection_sample_answers(const Exercise *exercise, const Strings *hide_globs, Text answers[SAMPLE_ANSWERS]) {
    const Suite *suite = &exercise->suite;
    for (size_t i = 0, taken = 0; i < suite->cases.count && taken < SAMPLE_ANSWERS; i++)
        if (!case_is_hidden(&suite->cases.items[i], hide_globs))
            answers[taken++] = suite->cases.items[i].answer.text;
}

void selection_label(const Selection *selection, Result *result, Arena *arena) {
    result->groups = groups_copy(arena, &selection->groups);
    for (size_t i = 0; i < result->cases.count && i < selection->cases.count; i++) {
        const Question *selected = &selection->cases.items[i];
        CaseResult *item = &result->cases.items[i];
        const bool failed =
            item->verdict != VERDICT_AC && item->verdict != VERDICT_CE && item->verdict != VERDICT_JE;
        const TestPlace test = selected->item ? selected->item->test : (TestPlace){0};
        item->description = test.description;
        item->has_own_weight = test.has_weight;
        item->own_weight = test.weight;
        item->group = selected->group;
        item->hint = failed && selected->item ? selected->item->rules.hint : NULL;
    }
}

bool selection_make(Selection *selection, const Exercise *exercise, const GradeOptions *options, Arena *arena,
                    Error *error) {
    const Suite *suite = &exercise->suite;
    *selection = (Selection){.exercise = exercise};
    const Strings names = exercise_case_names(exercise, options->random_count, arena);
    if (suite->orphans.count && (!options->for_check || !names.count))
        return suite_fail_halves(suite, arena, error);
    if (suite->fault && !options->for_check)
        return suite_fail_faulty(suite, error);
    if (!names.count)
        return suite_fail_empty(suite, arena, error);
    if (!check_globs(options, &names, arena, error) || !add_stored_cases(selection, options, arena, error) ||
        !drawing_learn_hidden(&selection->hidden_inputs, exercise, options, arena, error) ||
        !add_random_cases(selection, names.items + suite->cases.count, options, arena, error))
        return false;
    choose_groups(selection, !options->for_check && !given_has(&exercise->settings, SETTING(FOR_STUDENTS)), arena);
    if (!options->for_check)
        note_oddities(selection, arena);
    return selection->cases.count || suite_fail_empty(suite, arena, error);
}

static const Json *parse_documents(const Selection *selection, Arena *arena, Error *error) {
    Json *documents = ARENA_NEW(arena, Json, selection->cases.count);
    for (size_t i = 0; i < selection->cases.count; i++) {
        const Question *item = &selection->cases.items[i];
        Text source = item->source;
        if (item->is_partial && !case_file_whole(&item->item->input, arena, &source, error))
            return NULL;
        documents[i] = json_parse(arena, source, 1, NULL, error);
        if (!json_ok(documents[i])) {
            error_locate(error, arena_printf(arena, "the case %s is not JSON", item->name));
            return NULL;
        }
    }
    return documents;
}

const ShownInput *selection_shown_inputs(Selection *selection, const Template *template, Arena *arena,
                                         Error *error) {
    if (template && !selection->documents)
        selection->documents = parse_documents(selection, arena, error);
    const Json *documents = selection->documents;
    if (template && !(documents && template_check(template, documents, selection->cases.count, error)))
        return NULL;
    ShownInput *inputs = ARENA_NEW(arena, ShownInput, selection->cases.count);
    for (size_t i = 0; i < selection->cases.count; i++) {
        const Question *question = &selection->cases.items[i];
        const Text fed = template ? template_fill(template, documents[i]) : question->source;
        const bool is_cut = !template && fed.length < question_source_length(question);
        inputs[i].text = result_shown_input(arena, fed, RESULT_TEXT_BYTES);
        inputs[i].note = is_cut ? result_cut_input_note(arena, question_source_length(question))
                                : result_input_note(arena, fed, RESULT_TEXT_BYTES);
    }
    return inputs;
}
