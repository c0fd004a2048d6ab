/* A results file may come from anywhere, so its text is made safe again, and its score is worked out again. */
#include "judge/result/groups_line.h"
#include "judge/result/older_lines.h"
#include "judge/result/result_line.h"
#include "judge/support/json.h"
#include "judge/support/limits.h"
#include "judge/support/text.h"

static const char *read_string(Arena *arena, Json value, ShowMode mode) {
    return text_shown(arena, text_of(json_string(value)), mode, SIZE_MAX);
}

static const char *read_name(Arena *arena, Json object, const char *key) {
    return read_string(arena, json_member(object, key), SHOW_ONE_LINE);
}

static const char *read_optional(Arena *arena, Json object, const char *key) {
    const Json value = json_member(object, key);
    return json_given(value) ? read_string(arena, value, SHOW_LINES) : NULL;
}

static double read_real(Json object, const char *key, double high, double fallback) {
    const Json value = json_member(object, key);
    const double number = json_given(value) ? json_real(value) : fallback;
    if (number >= 0 && number <= high)
        return number;
    return json_expected(value, arena_printf(json_arena(value), "a number from 0 to %.0f", high));
}

static size_t read_count(Json object, const char *key) {
    return (size_t)json_int_or(json_member(object, key), 0, INT32_MAX, 0);
}

static Verdict read_verdict(Json value) {
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (strcmp(json_string(value), verdict_names[verdict]) == 0)
            return verdict;
    return (Verdict)json_choice(value, "verdict", verdict_names, VERDICT_COUNT);
}

static CaseResult read_case(Arena *arena, Json object, size_t groups) {
    if (!json_is_object(object))
        json_expected(object, "an object");
    CaseResult item = {.name = read_name(arena, object, "name")};
    item.verdict = read_verdict(json_member(object, "verdict"));
    item.weight = read_real(object, "weight", MAX_WEIGHT, 1);
    item.hidden = json_bool_or(json_member(object, "hidden"), false);
    item.right_values = json_bool_or(json_member(object, "rightValues"), false);
    item.cpu_ms = read_real(object, "cpuMs", 1e12, 0);
    item.wall_ms = read_real(object, "wallMs", 1e12, 0);
    item.memory_kib = json_int_or(json_member(object, "memoryKiB"), 0, INT64_MAX, 0);
    item.message = read_optional(arena, object, "message");
    item.diff = read_optional(arena, object, "diff");
    item.input = read_optional(arena, object, "input");
    item.input_note = read_optional(arena, object, "inputNote");
    item.output = read_optional(arena, object, "output");
    item.arguments = read_optional(arena, object, "arguments");
    item.hint = read_optional(arena, object, "hint");
    item.judge_message = read_optional(arena, object, "judgeMessage");
    if (groups)
        item.group = (size_t)json_int_or(json_member(object, "groupRule"), 0, (int64_t)groups - 1, 0);
    item.has_mark = json_given(json_member(object, "mark"));
    item.mark = read_real(object, "mark", MAX_MARK, 0);
    return item;
}

static const char *read_input(Arena *arena, Json object, const char *key) {
    const Json value = json_member(object, key);
    return json_given(value) ? arena_string(arena, json_string(value)) : NULL;
}

/* Only a top-level member can be had as it was written, so this one becomes a document of its own. */
static Json member_as_document(Json root, const char *key, Error *unused) {
    return json_parse(json_arena(root), json_source_of(root, key), 1, NULL, unused);
}

/* `holder` is the top of a document that has the same member as `parent`. */
static Counterexample read_counterexample(Arena *arena, Json parent, Json holder, const char *key) {
    const Json object = json_member(parent, key), input = json_member(object, "input");
    if (!json_given(object))
        return (Counterexample){0};
    if (!json_given(input)) {
        json_expected(input, "the input");
        return (Counterexample){0};
    }
    Counterexample example = {.input_text = read_input(arena, object, "inputText")};
    Error unused;
    if (json_is_string(input) && !example.input_text)
        example.input_text = read_input(arena, object, "input");
    if (!json_is_string(input))
        example.input = result_json(arena, json_source_of(member_as_document(holder, key, &unused), "input"));
    example.input_note = read_optional(arena, object, "inputNote");
    example.fed = read_optional(arena, object, "fed");
    example.expected = read_string(arena, json_member(object, "expected"), SHOW_LINES);
    example.actual = read_string(arena, json_member(object, "actual"), SHOW_LINES);
    example.events = read_optional(arena, object, "events");
    example.message = read_optional(arena, object, "message");
    example.passing_text = read_input(arena, object, "passingText");
    example.passing_output = read_optional(arena, object, "passingOutput");
    return example;
}

static void read_findings(Arena *arena, Json findings, Diagnosis *diagnosis) {
    if (json_given(findings))
        json_array(findings, 0, 64, "findings");
    JSON_EACH (object, findings) {
        Finding finding = {.id = read_name(arena, object, "id"), .message = read_name(arena, object, "message")};
        if (json_given(json_member(object, "remedy")))
            finding.remedy = read_name(arena, object, "remedy");
        if (json_given(json_member(object, "visibleMessage")))
            finding.visible_message = read_name(arena, object, "visibleMessage");
        LIST_PUSH(arena, &diagnosis->findings, finding);
    }
}

static bool names_mistake(const Diagnosis *diagnosis, const char *id) {
    for (size_t i = 0; i < diagnosis->mistakes.count; i++)
        if (strcmp(diagnosis->mistakes.items[i].id, id) == 0)
            return true;
    return false;
}

/* A repeated id is dropped: it would count twice in a tally, and be written as a duplicate key. */
static Diagnosis read_diagnosis(Arena *arena, Json root) {
    const Json object = json_member(root, "diagnosis");
    Diagnosis diagnosis = {.ran = true, .explained = json_bool_or(json_member(object, "explained"), false)};
    const Json mistakes = json_member(object, "mistakes"), explanations = json_member(object, "explanations");
    if (json_given(mistakes))
        json_array(mistakes, 0, 64, "mistakes");
    JSON_EACH (id, mistakes) {
        const Json explanation = json_member(explanations, json_string(id));
        const NamedMistake mistake = {
            .id = read_string(arena, id, SHOW_ONE_LINE),
            .explanation = json_given(explanation) ? read_string(arena, explanation, SHOW_ONE_LINE) : "",
            .explains = read_count(json_member(object, "explains"), json_string(id)),
        };
        if (!names_mistake(&diagnosis, mistake.id))
            LIST_PUSH(arena, &diagnosis.mistakes, mistake);
    }
    diagnosis.partial = json_bool_or(json_member(object, "partial"), false);
    diagnosis.answers = read_count(object, "answers");
    diagnosis.crashed = read_count(object, "crashed");
    diagnosis.unreadable = read_count(object, "unreadable");
    diagnosis.wrong = read_count(object, "wrong");
    diagnosis.unexplained = read_count(object, "unexplained");
    Error unused;
    if (json_given(json_member(object, "unexplainedExample")))
        diagnosis.unexplained_example = read_counterexample(
            arena, object, member_as_document(root, "diagnosis", &unused), "unexplainedExample");
    read_findings(arena, json_member(object, "findings"), &diagnosis);
    diagnosis.note = read_optional(arena, object, "note");
    return diagnosis;
}

static void check_schema(Json root) {
    const Json schema = json_member(root, "schema");
    const char *found = json_is_string(schema) ? json_string(schema) : "";
    if (strcmp(found, RESULT_SCHEMA) == 0)
        return;
    if (text_starts_with(text_of(found), "judge-result/"))
        json_expected(schema, "\"" RESULT_SCHEMA "\" (a later release of the judge wrote this line)");
    else
        json_expected(schema, "\"" RESULT_SCHEMA "\", as `grade --results` and `--format jsonl` write");
}

static void read_provenance(Arena *arena, Json root, Result *result) {
    const Json origin = json_member(root, "origin"), options = json_member(root, "options");
    if (json_given(origin)) {
        result->origin.name = read_name(arena, origin, "name");
        result->origin.folder = read_name(arena, origin, "folder");
        result->origin.sample = read_name(arena, origin, "sample");
    }
    result->revision = read_optional(arena, root, "revision");
    if (json_given(json_member(root, "path")))
        result->path = read_name(arena, root, "path");
    result->tools = read_optional(arena, root, "tools");
    result->flags = flags_read_json(arena, root);
    const bool has_globs = json_is_object(options) && json_given(json_member(options, "case"));
    result->narrowed = json_bool_or(json_member(root, "narrowed"), has_globs);
    if (json_given(json_member(root, "entry")))
        result->entry = read_name(arena, root, "entry");
    result->entry_chosen = result->entry && json_bool_or(json_member(root, "entryChosen"), false);
    const Json others = json_member(root, "otherEntries");
    if (result->entry && json_given(others) && json_array(others, 0, SIZE_MAX, "files"))
        JSON_EACH (other, others)
            LIST_PUSH(arena, &result->other_entries, result_name(arena, text_of(json_string(other))));
}

static void read_result(Arena *arena, Json root, Result *result) {
    check_schema(root);
    result->exercise = read_name(arena, root, "exercise");
    result->submission = read_name(arena, root, "submission");
    result->student = student_read_json(arena, root);
    read_provenance(arena, root, result);
    result->fingerprint = read_optional(arena, root, "fingerprint");
    result->version = read_optional(arena, root, "version");
    if (json_is_object(json_member(root, "options")))
        result->options = result_json(arena, json_source_of(root, "options"));
    if (json_is_object(json_member(root, "reuse")))
        result->kept_runs = result_json(arena, json_source_of(root, "reuse"));
    if ((result->seeded = json_given(json_member(root, "seed"))))
        result->seed = json_seed(json_member(root, "seed"));
    result->points = read_real(root, "points", MAX_MARK, 100);
    result->pe_credit = read_real(root, "peCredit", MAX_PERCENT, 0);
    result->message = read_optional(arena, root, "message");
    result->groups = groups_read_json(arena, json_member(root, "groupRules"));
    const Json cases = json_member(root, "cases");
    result->cases.capacity = json_array(cases, 1, INT32_MAX, "cases");
    result->cases.items = ARENA_NEW(arena, CaseResult, result->cases.capacity);
    JSON_EACH (item, cases)
        result->cases.items[result->cases.count++] = read_case(arena, item, result->groups.count);
    if (json_given(json_member(root, "diagnosis")))
        result->diagnosis = read_diagnosis(arena, root);
    result->counterexample = read_counterexample(arena, root, root, "counterexample");
    if (json_given(json_member(root, "behaviour")))
        result->behaviour = read_name(arena, root, "behaviour");
}

LineOutcome result_read_line(Arena *arena, Text line, size_t number, Result *result, Error *error) {
    Arena tree = {0};
    *result = (Result){0};
    const Json root = json_parse(&tree, line, number, NULL, error);
    read_result(arena, root, result);
    const LineOutcome outcome = json_ok(root) ? LINE_READ : root.node ? LINE_NOT_A_RESULT : LINE_NOT_JSON;
    if (outcome == LINE_READ) {
        older_line_complete(result, root, arena);
        result_score(result, &(Scoring){.points = SCORING_UNCHANGED, .pe_credit = SCORING_UNCHANGED});
    } else if (outcome == LINE_NOT_A_RESULT) {
        error_locate(error, arena_printf(&tree, "line %zu", number));
    }
    arena_release(&tree);
    return outcome;
}
