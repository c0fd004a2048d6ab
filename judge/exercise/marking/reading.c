/* A wording is learned from the stored cases alone, so it is the same whoever asks first, and for any class. */
#include "judge/exercise/marking/reading.h"

#include "judge/compare/wording/difference.h"
#include "judge/compare/wording/doubts.h"
#include "judge/compare/wording/wording_goldens.h"
#include "judge/compare/wording/wording_program.h"
#include "judge/exercise/execution.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/param.h>

enum { CASES_TO_LEARN_A_MISTAKE = 32 };

#define FACT_LABEL "The answer"

struct Wordings {
    pthread_mutex_t lock;
    Arena arena;
    const Wording *goldens, *mistakes[MAX_MISTAKES];
};

Wordings *wordings_new(void) {
    Wordings *wordings = calloc(1, sizeof *wordings);
    if (!wordings)
        die("out of memory");
    pthread_mutex_init(&wordings->lock, NULL);
    return wordings;
}

void wordings_release(Wordings *wordings) {
    pthread_mutex_destroy(&wordings->lock);
    arena_release(&wordings->arena);
    free(wordings);
}

static Text all_that_was_given(const Exercise *exercise, const Question *question, Arena *arena) {
    const CaseRules *rules = exercise_case_rules(exercise, question);
    const Text source = question->source.data ? question->source : text_of("");
    if (!rules->arguments.count && !rules->files)
        return source;
    Buffer given = {0};
    for (size_t i = 0; i < rules->arguments.count; i++)
        buffer_printf(&given, "%s\n", rules->arguments.items[i]);
    buffer_append(&given, text_prefix(source, MAX_TOKENISED_BYTES));
    /* One word stands for whatever words the files hold, from which the answer may be made. */
    buffer_put(&given, rules->files ? "\nfiles" : "");
    const size_t length = given.length;
    return (Text){buffer_finish(&given, arena), length};
}

/* A pattern that gives up has made the case JE already. */
static Text stripped(const Exercise *exercise, Text text, Arena *arena) {
    execution_strip(exercise, &text, &(Worker){.arena = arena, .error = &(Error){0}});
    return text;
}

Sample reading_sample(const Exercise *exercise, const Question *question, Text output, Arena *arena) {
    return (Sample){.input = all_that_was_given(exercise, question, arena),
                    .output = stripped(exercise, output.data ? output : text_of(""), arena),
                    .expected =
                        stripped(exercise, question->expected.data ? question->expected : text_of(""), arena)};
}

static const Wording *learn_goldens(const Exercise *exercise, Arena *arena) {
    Arena scratch = {0};
    LIST_OF(Sample) goldens = {0};
    for (size_t i = 0; i < exercise->suite.cases.count; i++) {
        const Question question = question_of_case(&exercise->suite.cases.items[i]);
        if (!question.expected.data || question.expected.length > MAX_TOKENISED_BYTES)
            continue;
        const Sample golden = reading_sample(exercise, &question, question.expected, &scratch);
        LIST_PUSH(&scratch, &goldens, golden);
    }
    const Wording *wording = wording_of_goldens(arena, goldens.items, goldens.count, exercise->marking.comparison);
    arena_release(&scratch);
    return wording;
}

const Wording *reading_of_goldens(const Exercise *exercise) {
    Wordings *wordings = exercise->wordings;
    pthread_mutex_lock(&wordings->lock);
    if (!wordings->goldens)
        wordings->goldens = learn_goldens(exercise, &wordings->arena);
    const Wording *goldens = wordings->goldens;
    pthread_mutex_unlock(&wordings->lock);
    return goldens;
}

Facts reading_right_facts(void) {
    static Fact right = {.label = FACT_LABEL, .text = "right"};
    return (Facts){.list = {&right, 1, 1}};
}

static Facts facts_of_hash(Arena *arena, uint64_t hash) {
    Facts facts = {.arena = arena};
    facts_add_text(&facts, arena_printf(arena, "%016" PRIx64, hash), FACT_LABEL);
    return facts;
}

static bool has_wording(const Values *values) {
    for (size_t i = 0; i < values->tokens.count; i++)
        if (values->tokens.items[i].kind == TOKEN_WORD && !values->is_value[i])
            return true;
    return false;
}

/* Only where the golden is the one right output. JSON's keys look like labels, but are part of the answer. */
static bool judges_by_values(const Exercise *exercise, const Question *question, const Answer *answer) {
    return answer->output_differs && !answer->errors_differ && question->expected.data &&
           exercise_comparison(exercise, question).mode != COMPARE_JSON;
}

static void accept_values(Answer *answer, Arena *arena) {
    answer->verdict = VERDICT_PE;
    answer->facts = reading_right_facts();
    answer->message = arena_printf(arena, "the values are right but the wording is not; %s", answer->message);
}

/* "1,234" is one number if that makes the values right, and otherwise two. */
static Values read_output(const Wording *wording, Sample sample, const Values *expected, Arena *arena) {
    const Values apart = values_read(arena, wording, sample.input, sample.output);
    const Text ungrouped = tokens_without_grouping(arena, &apart.tokens, sample.output);
    if (!ungrouped.data || values_agree(expected, &apart))
        return apart;
    const Values joined = values_read(arena, wording, sample.input, ungrouped);
    return values_agree(expected, &joined) ? joined : apart;
}

typedef struct {
    bool clarifies;       /* as reading_mark returns */
    bool may_be_accepted; /* it has other values, which an accepted mistake may give, and its wording casts no doubt
                           */
} Impression;

static Impression read_answer(const Exercise *exercise, const Wording *wording, const Question *question,
                              Arena *arena, Answer *answer) {
    answer->readable = answer->verdict == VERDICT_AC || answer->verdict == VERDICT_WA;
    if (answer->verdict == VERDICT_AC)
        answer->facts = reading_right_facts();
    if (answer->verdict != VERDICT_WA)
        return (Impression){0};
    const Sample sample = reading_sample(exercise, question, answer->output, arena);
    const bool by_values = judges_by_values(exercise, question, answer);
    Values expected =
        by_values ? values_read(arena, reading_of_goldens(exercise), sample.input, sample.expected) : (Values){0};
    values_compare_by(&expected, exercise_comparison(exercise, question));
    const Values actual = read_output(wording, sample, &expected, arena);
    answer->facts =
        facts_of_hash(arena, actual.readable ? values_hash(&actual) : hash_bytes(HASH_START, sample.output));
    answer->is_blank = actual.readable && !actual.list.count;
    if (!by_values)
        return (Impression){0};
    /* A program that prints nothing has not worded an answer in its own way. */
    const bool silent = !actual.tokens.count && expected.tokens.count;
    const bool agree = values_agree(&expected, &actual) && !silent;
    const Doubt doubt = agree || exercise->marking.accepted ? doubt_about(&expected, &actual) : (Doubt){0};
    if (agree) {
        if (doubt.rule)
            answer->message = arena_printf(arena, "%s; %s", doubt_message(arena, doubt), answer->message);
        else
            accept_values(answer, arena);
        return (Impression){.clarifies = doubt.rule != NULL};
    }
    const char *difference = values_difference(arena, &expected, &actual);
    answer->message = difference ? difference : answer->message;
    return (Impression){.clarifies = difference && (has_wording(&expected) || has_wording(&actual)),
                        .may_be_accepted = !doubt.rule};
}

bool reading_mark(const Exercise *exercise, const Wording *wording, const Question *question, const Worker *worker,
                  Answer *answer) {
    const char *difference = answer->message;
    const Impression impression = read_answer(exercise, wording, question, worker->arena, answer);
    if (!impression.may_be_accepted)
        return impression.clarifies;
    for (MistakeSet rest = exercise->marking.accepted; rest; rest &= rest - 1) {
        Facts accepted;
        if (reading_predict(exercise, question, rest & -rest, worker, &accepted) &&
            facts_agree(&accepted, &answer->facts)) {
            answer->message = difference;
            accept_values(answer, worker->arena);
            return false;
        }
    }
    return impression.clarifies;
}

/* Nothing is learned from an output that is even this long. */
static Text bounded_copy(Arena *arena, Text text) {
    return text_copy(arena, (Text){text.data, MIN(text.length, CASE_START_BYTES)});
}

static bool sample_mistake(const Exercise *exercise, MistakeSet mistake, const Worker *worker, Sample *samples,
                           size_t *count) {
    Arena scratch = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < exercise->suite.cases.count && i < CASES_TO_LEARN_A_MISTAKE; i++) {
        const Question question = question_of_case(&exercise->suite.cases.items[i]);
        Answer answer;
        ok = exercise->kind->try_own(exercise, &question, mistake, &(Worker){worker->slot, &scratch, worker->error},
                                     &answer);
        if (ok && (answer.verdict == VERDICT_AC || answer.verdict == VERDICT_WA))
            samples[(*count)++] =
                reading_sample(exercise, &question, bounded_copy(worker->arena, answer.output), worker->arena);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return ok;
}

/* NULL if its program could not be run. Its runs are made outside the lock, and are cached for whoever comes
 * second. */
static const Wording *wording_of_mistake(const Exercise *exercise, MistakeSet mistake, const Worker *worker) {
    Wordings *wordings = exercise->wordings;
    const Wording *goldens = reading_of_goldens(exercise), **known = &wordings->mistakes[__builtin_ctz(mistake)];
    pthread_mutex_lock(&wordings->lock);
    const Wording *wording = *known;
    pthread_mutex_unlock(&wordings->lock);
    Arena scratch = {0};
    Sample samples[CASES_TO_LEARN_A_MISTAKE];
    size_t count = 0;
    if (!wording &&
        sample_mistake(exercise, mistake, &(Worker){worker->slot, &scratch, worker->error}, samples, &count)) {
        pthread_mutex_lock(&wordings->lock);
        if (!*known)
            *known = wording_of_program(&wordings->arena, goldens, samples, count);
        wording = *known;
        pthread_mutex_unlock(&wordings->lock);
    }
    arena_release(&scratch);
    return wording;
}

bool reading_predict(const Exercise *exercise, const Question *question, MistakeSet mistake, const Worker *worker,
                     Facts *facts) {
    *facts = reading_right_facts();
    if (!mistake)
        return true;
    const Wording *wording = wording_of_mistake(exercise, mistake, worker);
    Arena scratch = {0};
    const Worker trying = {worker->slot, &scratch, worker->error};
    Question whole;
    Answer answer;
    const bool ok = wording && question_make_whole(question, &trying, &whole) &&
                    exercise->kind->try_own(exercise, &whole, mistake, &trying, &answer);
    if (ok)
        read_answer(exercise, wording, &whole, &scratch, &answer);
    if (ok && answer.readable) {
        *facts = facts_copy(&answer.facts, worker->arena);
    } else if (ok) {
        *facts = (Facts){.arena = worker->arena};
        facts_add_text(facts, verdict_names[answer.verdict], FACT_LABEL);
    }
    arena_release(&scratch);
    return ok;
}
