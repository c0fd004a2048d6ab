/* An output that differs from the golden is read for its values, which decide between PE and WA. */
#include "judge/exercise/marking/builtin_marking.h"

#include "judge/compare/wording/doubts.h"
#include "judge/support/json.h"
#include "judge/support/json_write.h"
#include "judge/support/text.h"

Text builtin_output(const Variant *variant, Text json, OutputForm form, MistakeSet mistakes, Arena *arena) {
    const CaseOptions options = {.form = form, .mistakes = mistakes};
    Arena scratch = {0};
    Buffer out = {0};
    Error error;
    Text text = {0};
    if (case_run(variant, json, &options, &scratch, &out, NULL, NULL, &error))
        text = (Text){arena_copy(arena, out.data, out.length), out.length};
    buffer_release(&out);
    arena_release(&scratch);
    return text;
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
    question->expected.length = whole.length;
    question->expected.data = buffer_finish(&whole, arena);
}

static bool same_lines(Text a, Text b, Arena *arena) {
    return !compare_outputs(arena, (Comparison){0}, a, b);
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
    const Text kept = text_copy(arena, buffer_text(&line));
    buffer_release(&line);
    return kept;
}

Question builtin_question(const Variant *variant, const Marking *marking, Text source, Text golden, Text events,
                          Arena *arena) {
    Question question = {.source = source, .expected = golden};
    Error error;
    question.source = source = text_without_bom(source);
    question.input = case_parse(variant, source, arena, &error);
    question.disputed = !question.input;
    if (question.input || json_ok(json_parse(arena, source, 1, NULL, &error)))
        question.source = as_one_line(source, arena);
    if (question.input) {
        question.facts = case_facts(variant, question.input, 0, arena);
        const Text reference = builtin_output(variant, source, OUTPUT_TEXT, 0, arena);
        if (!golden.data)
            golden = reference;
        else if (!same_lines(reference, golden, arena))
            weigh_golden(&question, variant, golden, arena);
    }
    if (marking->trace && !events.data)
        events = builtin_output(variant, source, OUTPUT_EVENTS_ONLY, 0, arena);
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

static void mark_values(const Variant *variant, const Marking *marking, const Question *question,
                        const char *difference, Arena *arena, Answer *answer) {
    Text result = answer->output;
    const bool events_right = !marking->trace || take_events(question, &result);
    const char *conflict, *fault;
    answer->facts = case_read_facts(variant, question->input, result, arena, &conflict);
    answer->readable = !conflict && answer->facts.list.count;
    if (!answer->readable) {
        answer->message =
            conflict ? conflict : arena_printf(arena, "no values could be read from the output; %s", difference);
    } else if ((fault = fault_in_values(&question->facts, &answer->facts, arena))) {
        answer->message = fault;
    } else if (!events_right) {
        answer->message = arena_printf(arena, "the result is right but the events are not; %s", difference);
    } else {
        answer->verdict = VERDICT_PE;
        answer->message = arena_printf(arena, "the values are right but the wording is not; %s", difference);
    }
}

static void mark_against(const Variant *variant, const Marking *marking, const Question *question, Arena *arena,
                         Answer *answer) {
    answer->message = compare_outputs(arena, marking->comparison, question->expected, answer->output);
    answer->verdict = answer->message ? VERDICT_WA : VERDICT_AC;
    if (!question->facts.list.count)
        return;
    answer->facts = question->facts;
    answer->readable = true;
    if (answer->message)
        mark_values(variant, marking, question, answer->message, arena, answer);
}

/* Saves rendering each of what may be thousands of readings. Events can mislead the reader of values, though. */
static bool may_follow(const Variant *variant, const Marking *marking, const Question *question, MistakeSet set,
                       const Answer *answer, Arena *scratch) {
    if (!variant_mistakes_combine(variant, set))
        return false;
    arena_reset(scratch);
    const Facts facts = case_facts(variant, question->input, set, scratch);
    return marking->trace || (answer->readable && facts_agree(&facts, &answer->facts));
}

static Question reading_of(const Variant *variant, const Marking *marking, const Question *question, MistakeSet set,
                           Arena *arena) {
    Question reading = {.input = question->input, .facts = case_facts(variant, question->input, set, arena)};
    const Text events =
        marking->trace ? builtin_output(variant, question->source, OUTPUT_EVENTS_ONLY, set, arena) : (Text){0};
    expect(&reading, events, builtin_output(variant, question->source, OUTPUT_TEXT, set, arena), arena);
    return reading;
}

static void try_accepted_readings(const Variant *variant, const Marking *marking, const Question *question,
                                  Arena *arena, Answer *answer) {
    Arena scratch = {0};
    const MistakeSet all = marking->accepted;
    for (MistakeSet set = all; set && answer->verdict != VERDICT_AC; set = (set - 1) & all) {
        if (!may_follow(variant, marking, question, set, answer, &scratch))
            continue;
        Answer trial = {.output = answer->output};
        Question reading = reading_of(variant, marking, question, set, &scratch);
        mark_against(variant, marking, &reading, &scratch, &trial);
        if (trial.verdict < answer->verdict) {
            reading = reading_of(variant, marking, question, set, arena);
            mark_against(variant, marking, &reading, arena, answer);
        }
    }
    arena_release(&scratch);
}

void builtin_mark(const Variant *variant, const Marking *marking, const Question *question, Arena *arena,
                  Answer *answer) {
    if (!question->expected.data) {
        answer->verdict = VERDICT_WA;
        answer->message = "the case has no golden file";
        return;
    }
    mark_against(variant, marking, question, arena, answer);
    if (marking->accepted && !question->disputed)
        try_accepted_readings(variant, marking, question, arena, answer);
}
