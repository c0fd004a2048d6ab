/* Marks an output for a variant. One that differs from the golden is read for its values. */
#include "judge/exercise/marking/variant_marker.h"

#include "judge/compare/wording/doubts.h"
#include "judge/exercise/marking/checker.h"
#include "judge/support/json.h"
#include "judge/support/json_write.h"
#include "judge/support/text.h"

#include <sys/param.h>

Text variant_output(const Variant *variant, Text json, OutputForm form, MistakeSet mistakes, Arena *arena) {
    const CaseOptions options = {.form = form, .mistakes = mistakes};
    Arena scratch = {0};
    Buffer out = {0};
    const bool is_valid = case_run(variant, json, &options, &scratch, &out, NULL, NULL, &(Error){0});
    const Text text = buffer_finish_text(&out, arena);
    arena_release(&scratch);
    return is_valid ? text : (Text){0};
}

static void expect(Question *question, Text events, Text answer, Arena *arena) {
    question->expected = answer;
    if (!events.length || !answer.data)
        return;
    events = compare_visible_text(events);
    Buffer whole = {0};
    buffer_append(&whole, events);
    buffer_put(&whole, events.length ? "\n" : "");
    question->event_bytes = whole.length;
    buffer_append(&whole, text_without_bom(answer));
    question->expected = buffer_finish_text(&whole, arena);
}

/* A golden that only words the reference's values differently is no dispute. */
static void weigh_golden(Question *question, const Variant *variant, Text golden, Arena *arena) {
    const char *conflict;
    const Facts stated = case_read_facts(variant, question->input, golden, arena, &conflict);
    question->disputed =
        conflict || !facts_agree(&question->facts, &stated) || facts_lost_cent(arena, &question->facts, &stated);
    if (question->disputed)
        question->facts = conflict ? (Facts){0} : stated;
}

/* For `json.loads(input())`. It is copied token by token, so a long number keeps its digits. */
static Text as_one_line(Text json, Arena *arena) {
    Buffer line = {0};
    json_put_copy(&line, NULL, json);
    buffer_put_char(&line, '\n');
    return buffer_finish_text(&line, arena);
}

Question variant_question(const Exercise *exercise, Text source, Text golden, Text events, Arena *arena) {
    const Variant *variant = exercise->suite.variant;
    const Marking *marking = &exercise->marking;
    Question question = {.source = source, .expected = golden};
    Error error;
    question.source = source = text_without_bom(source);
    question.input = case_parse(variant, source, arena, &error);
    question.disputed = !question.input;
    if (question.input || json_ok(json_parse(arena, source, 1, NULL, &error)))
        question.source = as_one_line(source, arena);
    if (question.input) {
        question.facts = case_facts(variant, question.input, 0, arena);
        const Text reference = variant_output(variant, source, OUTPUT_TEXT, 0, arena);
        if (!golden.data)
            golden = reference;
        else if (compare_outputs(arena, (Comparison){0}, reference, golden))
            weigh_golden(&question, variant, golden, arena);
    }
    if (marking->trace && !events.data)
        events = variant_output(variant, source, OUTPUT_EVENTS_ONLY, 0, arena);
    expect(&question, marking->trace ? events : (Text){0}, golden, arena);
    return question;
}

static size_t count_filled_lines(Text text) {
    size_t count = 0;
    for (Text line; text_next_line(&text, &line);)
        count += text_trim(line).length > 0;
    return count;
}

/* Takes the events off the front of `output`, if they are the expected ones. A line more than the result needs may
 * be an event too many, so it makes them wrong. */
static bool take_events(const Question *question, Text *output) {
    Text events = {question->expected.data, question->event_bytes}, rest = text_without_bom(*output);
    for (Text wanted, line; compare_next_line(&events, false, &wanted);)
        if (!compare_next_line(&rest, false, &line) || !text_equal(wanted, line))
            return false;
    if (count_filled_lines(rest) > count_filled_lines(text_from(question->expected, question->event_bytes)))
        return false;
    *output = rest;
    return true;
}

static const char *doubt_about_amounts(const Facts *facts, Arena *arena) {
    Arena scratch = {0};
    Values line = {0};
    Doubt doubt = {0};
    for (size_t i = 0; i < facts->stated.count && !doubt.rule; i++) {
        const StatedAmount *stated = &facts->stated.items[i];
        if (!i || stated->line.data != stated[-1].line.data) {
            arena_reset(&scratch);
            line = doubt_read_line(&scratch, stated->line);
        }
        doubt = doubt_about_amount(&line, stated->amount);
    }
    const char *message = doubt.rule ? doubt_message(arena, doubt) : NULL;
    arena_release(&scratch);
    return message;
}

/* Why the values that were read are not the right ones, or NULL. */
static const char *fault_in_values(const Facts *right, const Facts *given, Arena *arena) {
    const char *fault = facts_difference(arena, right, given);
    fault = fault ? fault : facts_lost_cent(arena, right, given);
    fault = fault ? fault : given->doubt;
    return fault ? fault : doubt_about_amounts(given, arena);
}

/* For an output that is not the expected one. */
static Mark mark_values(const Exercise *exercise, const Question *question, Text output, const char *difference,
                        Arena *arena) {
    const bool events_right = !exercise->marking.trace || take_events(question, &output);
    const char *conflict, *fault;
    Mark mark = {.verdict = VERDICT_WA,
                 .facts = case_read_facts(exercise->suite.variant, question->input, output, arena, &conflict)};
    mark.readable = !conflict && mark.facts.list.count;
    if (!mark.readable) {
        mark.message =
            conflict ? conflict : arena_printf(arena, "no values could be read from the output; %s", difference);
    } else if ((fault = fault_in_values(&question->facts, &mark.facts, arena))) {
        mark.message = fault;
    } else if (!events_right) {
        mark.message = arena_printf(arena, "the result is right but the events are not; %s", difference);
    } else {
        mark.verdict = VERDICT_PE;
        mark.message = arena_printf(arena, "the values are right but the wording is not; %s", difference);
    }
    return mark;
}

static Mark mark_against(const Exercise *exercise, const Question *question, Text output, Arena *arena) {
    const char *difference = compare_outputs(arena, exercise->marking.comparison, question->expected, output);
    if (!question->facts.list.count)
        return mark_of(difference ? VERDICT_WA : VERDICT_AC, difference);
    return difference ? mark_values(exercise, question, output, difference, arena)
                      : (Mark){.readable = true, .facts = question->facts};
}

/* A quick test by values, as there may be thousands of subsets. With --trace the values may be misread, so all
 * pass. */
static bool may_follow(const Exercise *exercise, const Question *question, MistakeSet set, const Mark *mark,
                       Arena *scratch) {
    if (!variant_mistakes_combine(exercise->suite.variant, set))
        return false;
    const Facts facts = case_facts(exercise->suite.variant, question->input, set, scratch);
    return exercise->marking.trace || (mark->readable && facts_agree(&facts, &mark->facts));
}

/* As if the rules were meant to be read as `set` reads them. */
static Mark mark_as_reading(const Exercise *exercise, const Question *question, MistakeSet set, Text output,
                            Arena *arena) {
    const Variant *variant = exercise->suite.variant;
    Question reading = {.input = question->input, .facts = case_facts(variant, question->input, set, arena)};
    const Text events = exercise->marking.trace
                            ? variant_output(variant, question->source, OUTPUT_EVENTS_ONLY, set, arena)
                            : (Text){0};
    expect(&reading, events, variant_output(variant, question->source, OUTPUT_TEXT, set, arena), arena);
    return mark_against(exercise, &reading, output, arena);
}

/* The best mark under the rules, or under any subset of the accepted readings: for a and b, under ab, b and a. */
static Mark best_mark(const Exercise *exercise, const Question *question, Text output, Arena *arena) {
    Mark mark = mark_against(exercise, question, output, arena);
    const MistakeSet all = question->disputed ? 0 : exercise->marking.accepted;
    Arena scratch = {0};
    for (MistakeSet set = all; set && mark.verdict != VERDICT_AC; set = (set - 1) & all, arena_reset(&scratch))
        if (may_follow(exercise, question, set, &mark, &scratch) &&
            mark_as_reading(exercise, question, set, output, &scratch).verdict < mark.verdict)
            mark = mark_as_reading(exercise, question, set, output, arena);
    arena_release(&scratch);
    return mark;
}

static Mark mark_by_rules(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    Question question = attempt->question;
    Text output = attempt->run.output;
    if (!exercise_strip(exercise, &question.expected, worker) || !exercise_strip(exercise, &output, worker))
        return mark_of_failure(worker);
    if (!question.expected.data)
        return mark_without_golden;
    question.event_bytes = MIN(question.event_bytes, question.expected.length);
    Mark mark = best_mark(exercise, &question, output, worker->arena);
    mark.compared = (Compared){exercise->marking.comparison, question.expected, output};
    return mark;
}

Marker variant_marker(Checkers checkers) {
    if (checkers.programs.count)
        return (Marker){.mark = checker_mark, .checkers = checkers};
    return (Marker){.mark = mark_by_rules, .gives_values = true, .labels_values = true};
}
