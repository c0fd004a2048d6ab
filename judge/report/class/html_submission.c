/* One submission's data for the page. Sentences come from prose/, so that the page and the text report agree. The
 * sheet for a student is that student's feedback, so the script never decides what a student may see. */
#include "judge/report/class/html_submission.h"

#include "judge/report/prose/explanation.h"
#include "judge/report/prose/prose.h"
#include "judge/result/parts.h"
#include "judge/result/result_line.h"
#include "judge/support/json_write.h"

#include <sys/param.h>

enum { TIME_DECIMALS = 1, TOP_TENTH = 10 };

static void put_student(Buffer *out, const Result *result) {
    const Student *student = &result->student;
    json_put_string(out, "submission", result->submission);
    json_put_string(out, "name", student->name && *student->name ? student->name : result->submission);
    json_put_string(out, "id", student->id);
    json_put_string(out, "sent", student->sent);
    json_put_int(out, "lateDays", student->late_days);
    json_put_if_true(out, "uncounted", !student_counts(student));
}

static void put_entries(Buffer *out, const Result *result) {
    json_put_string(out, "chosenEntry", result->entry_chosen || result->other_entries.count ? result->entry : NULL);
    json_put_string(out, "fileNote", result->file_note);
    json_open_array(out, "otherEntries");
    for (size_t i = 0; i < result->other_entries.count; i++)
        json_put_string(out, NULL, result->other_entries.items[i]);
    json_close_array(out);
}

static void put_score(Buffer *out, const Result *result) {
    json_put_string(out, "verdict", verdict_names[result->verdict]);
    json_put_int(out, "passed", (int64_t)result->passed);
    json_put_int(out, "wordedOtherwise", (int64_t)prose_worded_otherwise(result));
    json_put_real(out, "points", result->points, SCORE_DECIMALS);
    if (!result_has_score(result))
        return;
    const double percent = result_percent(result);
    json_put_real(out, "score", result->score, SCORE_DECIMALS);
    json_put_real(out, "percent", percent, SETTING_DECIMALS);
    /* Its bar of the histogram. The small addition keeps 69.999999999 in the seventies. */
    if (student_counts(&result->student))
        json_put_int(out, "tenth", (int64_t)MIN(TOP_TENTH, percent / 10 + 1e-9));
}

/* A step that did not happen is left out. */
static void put_steps(Buffer *out, const Result *result) {
    const Steps *steps = &result->steps;
    json_put_string(out, "note", steps->note);
    if (!steps->taken || !result_has_score(result))
        return;
    json_open_object(out, "steps");
    if (result->verdict != VERDICT_JE)
        json_put_real(out, "graded", steps->graded, SCORE_DECIMALS);
    if (result->student.late_days)
        json_put_real(out, "late", steps->late, SCORE_DECIMALS);
    if (steps->replaced || steps->adjusted != 0)
        json_put_real(out, "adjusted", steps->adjusted, SCORE_DECIMALS);
    json_close_object(out);
}

static void put_groups(Buffer *out, PagePool *pool, const Result *result) {
    json_open_array(out, "groups");
    EACH_LISTED (Group, group, result->groups) {
        if (!group->listed || !result_group_has_score(result, group))
            continue;
        Buffer value = {0};
        json_open_object(&value, NULL);
        json_put_string(&value, "name", group->name);
        json_put_real(&value, "score", group->score, SCORE_DECIMALS);
        json_put_real(&value, "points", group->points, SCORE_DECIMALS);
        json_put_bool(&value, "passed", group->verdict == VERDICT_AC);
        json_put_string(&value, "hint", group->hint);
        json_close_object(&value);
        pool_put_value(pool, out, NULL, &value);
    }
    json_close_array(out);
}

static void put_remark(Buffer *out, PagePool *pool, const char *id, const char *sentence, const char *place,
                       const char *remedy) {
    json_open_object(out, NULL);
    json_put_string(out, "id", id);
    pool_put_text(pool, out, "sentence", sentence);
    pool_put_text(pool, out, "place", place);
    pool_put_text(pool, out, "remedy", remedy);
    json_close_object(out);
}

static void put_diagnosis(Buffer *out, PagePool *pool, const Result *part, Arena *arena) {
    const Diagnosis *diagnosis = &part->diagnosis;
    json_open_array(out, "findings");
    EACH_LISTED (Finding, finding, diagnosis->findings)
        put_remark(out, pool, result_part_id(part, finding->id, arena), finding->message,
                   explanation_place(arena, finding), finding_remedy(part, finding, arena));
    json_close_array(out);
    json_put_string(out, "fit", explanation_fit(arena, diagnosis));
    json_put_string(out, "trouble", diagnosis->trouble);
    json_open_array(out, "mistakes");
    EACH_LISTED (NamedMistake, mistake, diagnosis->mistakes)
        put_remark(out, pool, result_part_id(part, mistake->id, arena),
                   explanation_mistake(arena, diagnosis, mistake), NULL, NULL);
    json_close_array(out);
}

/* The inputs go as text, because a script would round a long number in JSON. */
static void put_example(Buffer *out, PagePool *pool, const char *key, const Counterexample *example, Arena *arena) {
    if (!example->input_text)
        return;
    json_open_object(out, key);
    json_put_string(out, "title", explanation_title(example));
    json_put_if_true(out, "isOfCalls", example->calls != NULL);
    pool_put_text(pool, out, "input", explanation_input(arena, example));
    pool_put_text(pool, out, "inputNote", example->input_note);
    pool_put_text(pool, out, "fed", example->fed);
    pool_put_text(pool, out, "message", example->message);
    pool_put_text(pool, out, "expected", example->expected);
    pool_put_text(pool, out, "actual", example->actual);
    pool_put_text(pool, out, "events", example->events);
    json_put_string(out, "passingTitle", explanation_passing_title(example));
    pool_put_text(pool, out, "passingInput", explanation_passing(arena, example));
    pool_put_text(pool, out, "passingOutput", example->passing_output);
    json_close_object(out);
}

static bool has_printed(const CaseResult *item) {
    return item->message || item->diff || item->output || item->judge_message;
}

static Result shortened(const Result *whole, size_t failures_in_full, Arena *arena) {
    const CaseResult **in_feedback = ARENA_NEW(arena, const CaseResult *, result_part_count(whole));
    for (size_t i = 0; i < result_part_count(whole); i++) {
        const Result part = result_part(whole, i);
        in_feedback[i] = prose_failure_to_show(&part, true);
    }
    Result result = *whole;
    result.cases.items = ARENA_NEW(arena, CaseResult, whole->cases.count);
    size_t failures = 0;
    for (size_t i = 0; i < whole->cases.count; i++) {
        CaseResult *item = &result.cases.items[i];
        *item = whole->cases.items[i];
        failures += has_printed(item);
        if (failures > failures_in_full &&
            &whole->cases.items[i] != in_feedback[result_part_index(whole, &whole->cases.items[i])])
            item->message = item->diff = item->output = item->judge_message = NULL;
    }
    return result;
}

/* What many submissions have in common on a case. */
static void put_facts(Buffer *out, PagePool *pool, const PageSubmission *submission, size_t place,
                      bool is_left_out) {
    const CaseResult *item = &submission->result->cases.items[place];
    Buffer facts = {0};
    json_open_object(&facts, NULL);
    json_put_int(&facts, "column", (int64_t)submission->columns[place]);
    json_put_string(&facts, "verdict", verdict_names[item->verdict]);
    json_put_bool(&facts, "passed", result_case_passed(submission->result, item));
    json_put_real(&facts, "weight", item->weight, SETTING_DECIMALS);
    json_put_bool(&facts, "leftOut", is_left_out);
    pool_put_text(pool, &facts, "description", item->description);
    pool_put_text(pool, &facts, "input", item->input);
    pool_put_text(pool, &facts, "inputNote", item->input_note);
    pool_put_text(pool, &facts, "commandLine", item->arguments);
    pool_put_text(pool, &facts, "environment", item->environment);
    pool_put_text(pool, &facts, "hint", item->hint);
    json_close_object(&facts);
    pool_put_value(pool, out, NULL, &facts);
}

/* Lists and not objects, as a class may have 150,000 of them. `runOf` in model.js names the items. */
static void put_runs(Buffer *out, PagePool *pool, const PageSubmission *submission, const Result *kept) {
    json_open_array(out, "runs");
    for (size_t i = 0; i < kept->cases.count; i++) {
        const CaseResult *item = &kept->cases.items[i];
        json_open_array(out, NULL);
        put_facts(out, pool, submission, i, has_printed(&submission->result->cases.items[i]) && !has_printed(item));
        json_put_real(out, NULL, item->cpu_ms, TIME_DECIMALS);
        json_put_real(out, NULL, item->wall_ms, TIME_DECIMALS);
        json_put_real(out, NULL, (double)item->memory_kib / 1024, 1);
        if (has_printed(item)) {
            pool_put_text(pool, out, NULL, item->message);
            pool_put_text(pool, out, NULL, item->diff);
            pool_put_text(pool, out, NULL, item->output);
            pool_put_text(pool, out, NULL, item->judge_message);
        }
        json_close_array(out);
    }
    json_close_array(out);
}

static void put_feedback(Buffer *out, PagePool *pool, const Result *result, Arena *arena) {
    Buffer feedback = {0};
    prose_put_submission(&(Prose){.out = &feedback, .result = result, .for_student = true});
    pool_put_text(pool, out, "feedback", buffer_finish(&feedback, arena));
}

static void put_part(Buffer *out, PagePool *pool, const Result *part, Arena *arena) {
    put_score(out, part);
    put_groups(out, pool, part);
    put_entries(out, part);
    pool_put_text(pool, out, "message", part->message);
    put_diagnosis(out, pool, part, arena);
    put_example(out, pool, "smallest", &part->counterexample, arena);
    put_example(out, pool, "unexplained", &part->diagnosis.unexplained_example, arena);
}

static void put_problems(Buffer *out, PagePool *pool, const Result *whole, Arena *arena) {
    if (!whole->problems.count)
        return;
    json_open_array(out, "problems");
    for (size_t i = 0; i < whole->problems.count; i++) {
        const Result part = result_part(whole, i);
        json_open_object(out, NULL);
        json_put_string(out, "name", part.problem);
        put_part(out, pool, &part, arena);
        json_close_object(out);
    }
    json_close_array(out);
}

void submission_put_json(Buffer *out, PagePool *pool, const PageSubmission *submission) {
    Arena arena = {0};
    const Result result = shortened(submission->result, submission->failures_in_full, &arena);
    json_open_object(out, NULL);
    json_put_string(out, "title", submission->title);
    json_put_string(out, "exercise", result.exercise);
    if (result.seeded)
        json_put_seed(out, "seed", result.seed);
    put_student(out, &result);
    put_steps(out, &result);
    put_part(out, pool, &result, &arena);
    put_problems(out, pool, &result, &arena);
    put_runs(out, pool, submission, &result);
    put_feedback(out, pool, &result, &arena);
    json_close_object(out);
    arena_release(&arena);
}
