/* The text of a diagnosis. Short inputs stand in a small table, so that a failing one and its passing neighbour can
 * be compared at a glance. Long ones, and JSON, get lines of their own. */
#include "judge/report/prose/explanation.h"

#include "judge/support/text.h"

#include <sys/param.h>

enum { MAX_INPUT_COLUMNS = 40 };

/* "all 21 answers (3 cases crashed, 1 output could not be read)" */
static const char *answers_counted(Arena *arena, const Diagnosis *diagnosis) {
    const size_t crashed = diagnosis->crashed, unreadable = diagnosis->unreadable;
    Buffer words = {0};
    if (diagnosis->answers == 1)
        buffer_put(&words, "the one answer");
    else
        buffer_printf(&words, "all %zu answers", diagnosis->answers);
    if (crashed)
        buffer_printf(&words, " (%zu case%s crashed", crashed, plural((int64_t)crashed));
    if (unreadable)
        buffer_printf(&words, "%s%zu output%s could not be read", crashed ? ", " : " (", unreadable,
                      plural((int64_t)unreadable));
    buffer_put(&words, crashed || unreadable ? ")" : "");
    return buffer_finish(&words, arena);
}

static bool leaves_answers_unexplained(const Diagnosis *diagnosis) {
    return diagnosis->mistakes.count && !diagnosis->explained && diagnosis->wrong;
}

const char *explanation_fit(Arena *arena, const Diagnosis *diagnosis) {
    const size_t count = diagnosis->mistakes.count;
    if (diagnosis->note && (!count || leaves_answers_unexplained(diagnosis)))
        return diagnosis->note;
    if (leaves_answers_unexplained(diagnosis))
        return ""; /* each mistake then says how many it explains */
    const char *answers = answers_counted(arena, diagnosis);
    if (diagnosis->partial)
        return arena_printf(arena, "Several sets of mistakes explain %s%s", answers,
                            count ? ". They all include:" : ", and they have none in common.");
    return count ? arena_printf(arena, "%zu %s %s:", count, count == 1 ? "mistake explains" : "mistakes explain",
                                answers)
                 : "";
}

const char *explanation_mistake(Arena *arena, const Diagnosis *diagnosis, const NamedMistake *mistake) {
    if (!leaves_answers_unexplained(diagnosis) || !mistake->explains)
        return mistake->explanation;
    const char *verb = diagnosis->mistakes.count == 1 ? "explains" : "has a part in";
    if (diagnosis->wrong == 1)
        return arena_printf(arena, "%s This %s your one wrong answer.", mistake->explanation, verb);
    return arena_printf(arena, "%s This %s %zu of your %zu wrong answers.", mistake->explanation, verb,
                        mistake->explains, diagnosis->wrong);
}

const char *explanation_place(Arena *arena, const Finding *finding) {
    const SourceLine *place = &finding->place;
    if (!place->file)
        return NULL;
    return place->line ? arena_printf(arena, "%s, line %zu:  %s", place->file, place->line, place->source)
                       : arena_printf(arena, "%s:  %s", place->file, place->source);
}

static bool is_new(const char *words, const char *said) {
    return words && !(said && strcmp(said, words) == 0);
}

static void put_findings(const Prose *prose, const Diagnosis *diagnosis, Arena *arena) {
    const char *said = NULL, *quoted = NULL;
    EACH_LISTED (Finding, finding, diagnosis->findings) {
        const char *place = explanation_place(arena, finding),
                   *remedy = finding_remedy(prose->result, finding, arena);
        buffer_printf(prose->out, "  %s\n", finding->message);
        if (is_new(place, quoted))
            buffer_printf(prose->out, "    %s\n", place);
        if (!prose->for_student && is_new(remedy, said))
            buffer_printf(prose->out, "    For the instructor: %s\n", remedy);
        said = remedy;
        quoted = place;
    }
}

static void put_mistakes(const Prose *prose, const Diagnosis *diagnosis, Arena *arena) {
    const char *fit = explanation_fit(arena, diagnosis);
    if (*fit)
        buffer_printf(prose->out, "  %s\n", fit);
    size_t columns = 0;
    EACH_LISTED (NamedMistake, mistake, diagnosis->mistakes)
        columns = MAX(columns, text_width(text_of(mistake->id)));
    EACH_LISTED (NamedMistake, mistake, diagnosis->mistakes) {
        buffer_put(prose->out, leaves_answers_unexplained(diagnosis) ? "  " : "    ");
        prose_put_padded(prose->out, prose->colour, STYLE_BOLD, mistake->id, columns + 2);
        buffer_printf(prose->out, "%s\n", explanation_mistake(arena, diagnosis, mistake));
    }
}

static const char *shown_as_fed(Arena *arena, const char *fed) {
    if (!fed)
        return NULL;
    Text shown = text_of(result_shown_input(arena, text_of(fed), SIZE_MAX));
    shown.length -= text_ends_with(shown, "\n");
    return arena_copy(arena, shown.data, shown.length);
}

const char *explanation_passing(Arena *arena, const Counterexample *example) {
    return example->passing_calls ? example->passing_calls : shown_as_fed(arena, example->passing_text);
}

const char *explanation_passing_title(const Counterexample *example) {
    return example->passes_in_values ? "Only values are right" : "It is right on";
}

const char *explanation_title(const Counterexample *example) {
    return example->calls ? "Smallest failing call" : "Smallest failing input";
}

const char *explanation_input(Arena *arena, const Counterexample *example) {
    if (example->calls)
        return example->calls;
    return example->input ? text_shown(arena, text_of(example->input), SHOW_ONE_LINE, SIZE_MAX)
                          : shown_as_fed(arena, example->input_text);
}

typedef struct {
    const char *heading;
    const char *input;             /* NULL if there is no such row */
    const char *fed;               /* which shows whether an empty one has a line end */
    const char *remark;            /* optional */
    const Counterexample *failure; /* NULL for an input that passes */
} ExampleRow;

static bool is_one_line(const char *text) {
    return !text || !strchr(text, '\n');
}

static bool fits_table(const ExampleRow *row) {
    if (!row->input)
        return true;
    const Text input = text_of(row->input);
    const bool plain = input.length && text_trim(input).length == input.length;
    return plain && is_one_line(row->input) && text_width(input) <= MAX_INPUT_COLUMNS && is_one_line(row->remark);
}

static void put_outputs(Buffer *out, const Counterexample *example) {
    prose_put_block(out, "      ", "Given to the program as", example->fed);
    prose_put_block(out, "      ", "Expected output", example->expected);
    prose_put_block(out, "      ", "Actual output", example->actual);
    prose_put_block(out, "      ", "What should happen", example->events);
}

static void put_table_row(Buffer *out, const ExampleRow *row, size_t heading_columns, size_t input_columns) {
    buffer_printf(out, "  %-*s", (int)heading_columns, row->heading);
    prose_put_padded(out, false, STYLE_PLAIN, row->input, row->remark ? input_columns + 3 : 0);
    buffer_printf(out, "%s\n", row->remark ? row->remark : "");
}

static void put_row(Buffer *out, const ExampleRow *row, bool is_json) {
    if (is_json && is_one_line(row->input)) {
        buffer_printf(out, "  %s %s\n", row->heading, row->input);
    } else {
        buffer_printf(out, "  %s%s\n", row->heading,
                      *row->input ? ""
                      : *row->fed ? " an empty line"
                                  : " no input at all");
        text_put_indented(out, "      ", row->input);
    }
    if (row->remark)
        text_put_indented(out, "    ", row->remark);
}

/* Outputs of one line each add nothing to the message. */
static bool is_said_by_remark(const Counterexample *example) {
    const Text expected = text_trim(text_of(example->expected)), actual = text_trim(text_of(example->actual));
    return !example->input && example->message && !example->events &&
           !memchr(expected.data, '\n', expected.length) && !memchr(actual.data, '\n', actual.length);
}

static void put_examples(Buffer *out, const Result *result, Arena *arena) {
    const Counterexample *smallest = &result->counterexample, *left = &result->diagnosis.unexplained_example;
    const ExampleRow rows[] = {
        {arena_printf(arena, "%s:", explanation_title(smallest)), explanation_input(arena, smallest),
         smallest->input_text, smallest->message, smallest},
        {arena_printf(arena, "%s:", explanation_passing_title(smallest)), explanation_passing(arena, smallest),
         smallest->passing_text, NULL, NULL},
        {"Not explained:", explanation_input(arena, left), left->input_text, left->message, left},
    };
    const bool is_json = smallest->input || left->input;
    bool tabular = !is_json;
    size_t columns = 0;
    for (const ExampleRow *row = rows; row < rows + COUNT_OF(rows); row++) {
        tabular &= fits_table(row);
        columns = MAX(columns, row->input ? text_width(text_of(row->input)) : 0);
    }
    for (const ExampleRow *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (!row->input)
            continue;
        if (tabular)
            put_table_row(out, row, strlen(rows->heading) + 2, columns);
        else
            put_row(out, row, is_json);
        if (row->failure && row->failure->input_note)
            buffer_printf(out, "    %s\n", row->failure->input_note);
        if (row->failure == smallest && !is_said_by_remark(smallest))
            put_outputs(out, smallest);
    }
}

void explanation_put(const Prose *prose, Arena *arena) {
    const Result *result = prose->result;
    EACH_LISTED (ProblemResult, problem, result->problems) {
        Buffer words = {0};
        Prose own = prose_about(prose, problem->own);
        own.out = &words;
        explanation_put(&own, arena);
        if (words.length)
            buffer_printf(prose->out, "  In %s:\n", problem->name);
        text_put_indented(prose->out, "  ", buffer_finish(&words, arena));
    }
    put_findings(prose, &result->diagnosis, arena);
    put_mistakes(prose, &result->diagnosis, arena);
    put_examples(prose->out, result, arena);
    if (result->diagnosis.trouble && !prose->for_student)
        text_put_indented(prose->out, "  ",
                          arena_printf(arena, "For the instructor: %s", result->diagnosis.trouble));
}
