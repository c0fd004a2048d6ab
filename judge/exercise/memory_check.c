/* The check is a run of the patterned build, in which memory that was never set holds no zeros to be lucky with.
 *
 *     it reports an invalid access or a leak       RTE, in the report's words
 *     it passes                                    the mark stands
 *     it fails, and passes with zeros instead      RTE: the answer depends on memory that was never set
 *     it fails either way, but comes to its end    the mark stands, since its memory was sound
 *     it does not come to its end                  JE, since nothing is known */
#include "judge/exercise/memory_check.h"

#include "judge/program/places/report_words.h"
#include "judge/program/trial.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <sys/param.h>

/* Code that is checked and hardly optimised takes up to twenty times as long, and has room around each block. */
enum { TIME_FACTOR = 30, SPARE_SECONDS = 5, MEMORY_FACTOR = 6, SPARE_MIB = 256 };
/* A framework has functions with such names too. */
enum { MOST_TEST_NAMES = 8 };

Limits memory_check_limits(const Exercise *exercise) {
    const Limits own = exercise->limits;
    return (Limits){own.cpu_seconds * TIME_FACTOR + SPARE_SECONDS, own.wall_seconds * TIME_FACTOR + SPARE_SECONDS,
                    own.memory_bytes * MEMORY_FACTOR + ((size_t)SPARE_MIB << MIB_SHIFT), own.output_bytes};
}

/* Check adds _fn to a test's name, and GoogleTest makes Suite_Name_Test::TestBody of Suite.Name. */
static Pattern test_function = {
    .source = "^(?=[^(]{0,300}?(?i:test))(?<name>\\w{1,300}?)(?:_fn|_Test::TestBody)?(?:\\(|$)"};

/* Of the outermost frames that may be a test's. */
static Texts test_names_in(const RunReport *report, const OwnSources *sources, Arena *arena) {
    Texts names = {0};
    Match match;
    for (size_t i = report->stack.count; i-- && names.count < MOST_TEST_NAMES;) {
        const Frame *frame = &report->stack.items[i];
        if (frame->function.length && pattern_find(&test_function, frame->function, 0, &match) &&
            !own_line_of(sources, frame).file)
            LIST_PUSH(arena, &names, match_group(&match, "name"));
    }
    return names;
}

/* How many bytes of one of the functions' names are the test's. Its id is its name, and if another test has that
 * too, its suite on a second line. */
static size_t likeness(const char *id, const Texts *functions, Arena *arena) {
    Text rest = text_of(id), name = {0}, suite = text_of("");
    text_next_line(&rest, &name);
    text_next_line(&rest, &suite);
    const char *ending = arena_printf(arena, "%.*s_%.*s", TEXT_ARGS(suite), TEXT_ARGS(name));
    size_t most = 0;
    EACH_LISTED (Text, function, *functions) {
        if (scan_find_word(name, 0, *function))
            most = MAX(most, function->length);
        if (text_ends_with(*function, ending))
            most = MAX(most, strlen(ending));
    }
    return most;
}

/* A report whose stack has the function of a test counts against that test, and any other against all of the run.
 */
static bool is_held_against(const RunReport *report, const Attempt *checked, Arena *arena) {
    const TestPlace *test = checked->question.item ? &checked->question.item->test : &(TestPlace){0};
    if (!test->batch)
        return true;
    const Strings *ids = &test->batch->ids;
    const Texts names = test_names_in(report, &program_facts(checked->program)->own_sources, arena);
    const size_t own = likeness(ids->items[test->position], &names, arena);
    for (size_t i = 0; names.count && i < ids->count; i++)
        if (likeness(ids->items[i], &names, arena) > own)
            return false;
    return true;
}

RunReports memory_check_reports(const Attempt *checked, Arena *arena) {
    const RunReports all = reports_read(checked->run.errors, arena);
    RunReports own = {0};
    EACH_LISTED (RunReport, report, all)
        if (is_held_against(report, checked, arena))
            LIST_PUSH(arena, &own, *report);
    return own;
}

/* A block that a library has allocated for the program may have no line. */
const RunReport *memory_check_first_fault(const RunReports *reports, const OwnSources *sources) {
    const RunReport *access = reports_first(reports, INVALID_ACCESSES);
    EACH_LISTED (RunReport, report, *reports)
        if (!access && report->kind == REPORT_LEAK && own_line_innermost(sources, &report->stack).file)
            return report;
    return access ? access : reports_first(reports, REPORT_BIT(LEAK));
}

static Attempt ask(const Asker *asker, const Attempt *plain, BuildFlavour flavour, const Worker *worker) {
    return asker_ask_flavour(asker, &plain->question, flavour, SEEKS_LEAKS, memory_check_limits(asker->exercise),
                             worker);
}

/* Twice, so that an answer which varies by itself is not taken for it. */
static bool depends_on_unset(const Asker *asker, const Attempt *plain, const Worker *worker) {
    for (int repeat = 0; repeat < 2; repeat++)
        if (ask(asker, plain, FLAVOUR_CHECKED, worker).mark.verdict != VERDICT_AC ||
            ask(asker, plain, FLAVOUR_PATTERNED, worker).mark.verdict == VERDICT_AC)
            return false;
    return true;
}

static bool find_fault(const Asker *asker, const Attempt *plain, const Worker *worker, MemoryFault *fault) {
    Arena *arena = worker->arena;
    if (!trial_finds_leaks(asker->program, worker->slot, worker->error))
        return false;
    const Attempt checked = ask(asker, plain, FLAVOUR_PATTERNED, worker);
    if (checked.mark.verdict == VERDICT_JE)
        return fail(worker->error, STATUS_BROKEN, "%s\n%s", checked.mark.message,
                    checked.mark.judge_message ? checked.mark.judge_message : "");
    const OwnSources *sources = &program_facts(checked.program)->own_sources;
    const RunReports reports = memory_check_reports(&checked, arena);
    const RunReport *report = memory_check_first_fault(&reports, sources);
    if (report)
        *fault = (MemoryFault){report_words(report, &reports, sources, arena), report->kind == REPORT_LEAK};
    else if (plain->mark.verdict == VERDICT_AC && checked.mark.verdict != VERDICT_AC &&
             depends_on_unset(asker, plain, worker))
        *fault = (MemoryFault){.message = "the answer depends on memory that was never set"};
    if (fault->message)
        return true;
    if (!reports_show_checks(checked.run.errors))
        return fail(worker->error, STATUS_BROKEN,
                    "the checks did not report\nThe commands must call the compiler by its usual name, without a "
                    "folder, and leave the program's standard error as it is.");
    const bool has_ended = checked.run.ending.limit == LIMIT_NONE && !reports_first(&reports, REPORT_BIT(STACK));
    /* It fails whatever its memory is like, unless its values turn out to be right. */
    return has_ended || plain->mark.verdict != VERDICT_AC ||
           fail(worker->error, STATUS_BROKEN,
                checked.run.ending.limit == LIMIT_OUTPUT
                    ? "the program writes more than the output limit to standard error, where the checks report"
                    : "the program does not finish with checks, under far wider limits");
}

void memory_check(const Asker *asker, Attempt *attempt, const Worker *worker) {
    const Exercise *exercise = asker->exercise;
    Mark *mark = &attempt->mark;
    /* Other wording may earn credit, and only a later review tells that from a wrong answer. */
    const bool may_earn =
        mark->verdict == VERDICT_AC || (verdict_is_on_output(mark->verdict) && exercise_expects_output(exercise));
    if (!given_has(&exercise->settings, SETTING(MEMORY_CHECK)) || !may_earn || !asker->program ||
        !program_has_flavour(asker->program, worker->slot, FLAVOUR_PATTERNED))
        return;
    MemoryFault fault = {0};
    if (!find_fault(asker, attempt, worker, &fault)) {
        error_locate(worker->error, "its memory cannot be checked");
        *mark = mark_of_failure(worker);
    } else if (fault.message && mark->verdict == VERDICT_AC) {
        *mark = (Mark){VERDICT_RTE,
                       fault.message,
                       .has_credit = mark->has_credit,
                       .credit = mark->credit,
                       .memory = fault,
                       .manner = hash_byte(HASH_START, (char)fault.is_leak)};
    } else {
        mark->memory = fault;
    }
}
