/* An output is kept whole only if its length is in proportion to its case, which bounds the memory and does not
 * depend on the order in which cases ran. One that is the golden takes none. */
#include "judge/grade/transcript.h"

#include "judge/compare/wording/census.h"
#include "judge/compare/wording/wording_program.h"
#include "judge/exercise/execution.h"
#include "judge/exercise/marking/reading.h"
#include "judge/support/hash.h"
#include "judge/support/text.h"

#include <inttypes.h>

enum { SPARE_BYTES = 8192, BYTES_TO_A_BYTE = 16, KEPT_END_BYTES = 2048 };

struct KeptAnswer {
    Answer answer;
    KeptForm form;
};

void transcript_start(Transcript *transcript, const Selection *selection, const Feed *feeds, size_t slots) {
    *transcript = (Transcript){.selection = selection, .feeds = feeds, .slots = slots};
    transcript->answers = ARENA_NEW(&transcript->own, KeptAnswer, selection->cases.count);
    transcript->arenas = ARENA_NEW(&transcript->own, Arena, slots);
}

void transcript_release(Transcript *transcript) {
    for (size_t i = 0; i < transcript->slots; i++)
        arena_release(&transcript->arenas[i]);
    arena_release(&transcript->own);
}

static const Question *question_at(const Transcript *transcript, size_t index) {
    return &transcript->selection->cases.items[index].question;
}

static bool is_too_long(const Question *question, const Answer *answer) {
    const size_t allowed = SPARE_BYTES + BYTES_TO_A_BYTE * (question->source.length + question->expected.length);
    return answer->output.length > allowed || answer->output.length > MAX_TOKENISED_BYTES;
}

KeptForm transcript_form_for(const Question *whole, const Answer *answer) {
    if (answer->verdict == VERDICT_AC && text_equal(answer->output, whole->expected))
        return KEPT_GOLDEN;
    return is_too_long(whole, answer) ? KEPT_END : KEPT_WHOLE;
}

void transcript_keep(Transcript *transcript, size_t slot, size_t index, const Answer *answer, KeptForm form) {
    Arena *arena = &transcript->arenas[slot];
    const Question *question = question_at(transcript, index);
    KeptAnswer *kept = &transcript->answers[index];
    kept->form = form;
    kept->answer = (Answer){.verdict = answer->verdict,
                            .message = answer->message,
                            .fed = transcript->feeds[index].text,
                            .output = question->expected,
                            .output_differs = answer->output_differs,
                            .errors_differ = answer->errors_differ,
                            .readable = answer->readable,
                            .status = answer->status,
                            .signal = answer->signal,
                            .wall_ms = answer->wall_ms};
    if (answer->readable)
        kept->answer.facts = answer->facts.list.items == question->facts.list.items
                                 ? answer->facts
                                 : facts_copy(&answer->facts, arena);
    if (form == KEPT_GOLDEN || form == KEPT_NOTHING)
        return;
    const Text output = answer->output.data ? answer->output : text_of("");
    kept->answer.output = text_copy(arena, form == KEPT_END ? text_suffix(output, KEPT_END_BYTES) : output);
    if (answer->verdict != VERDICT_AC)
        kept->answer.error_tail = text_copy(arena, answer->error_tail);
}

KeptRun transcript_kept_run(const Transcript *transcript, size_t index, const char *key) {
    const KeptAnswer *kept = &transcript->answers[index];
    const Answer *answer = &kept->answer;
    /* A built-in exercise's values can be read again only from the whole output. */
    const bool loses_values = answer->readable && kept->form == KEPT_END;
    if (loses_values && answer->verdict == VERDICT_AC)
        return (KeptRun){.key = key, .form = KEPT_NOTHING};
    return (KeptRun){.key = loses_values ? NULL : key,
                     .verdict = answer->verdict,
                     .message = answer->message,
                     .form = kept->form,
                     .output = kept->form == KEPT_WHOLE || kept->form == KEPT_END ? answer->output : (Text){0},
                     .error_tail = answer->error_tail,
                     .status = answer->status,
                     .signal = answer->signal,
                     .output_differs = answer->output_differs,
                     .errors_differ = answer->errors_differ,
                     .readable = answer->readable};
}

/* A program that is stopped may have printed only a part of its wording. One with the wrong status may have all. */
static bool shows_wording(const KeptAnswer *kept, bool any_ended_well) {
    const Verdict verdict = kept->answer.verdict;
    const bool ended_well = verdict == VERDICT_AC || verdict == VERDICT_PE || verdict == VERDICT_WA;
    return kept->form != KEPT_END && (ended_well || (verdict == VERDICT_RTE && !any_ended_well));
}

const Wording *transcript_wording(Transcript *transcript) {
    if (transcript->wording)
        return transcript->wording;
    const Exercise *exercise = transcript->selection->exercise;
    const size_t count = transcript->selection->cases.count;
    bool any_ended_well = false;
    for (size_t i = 0; i < count; i++)
        any_ended_well |= shows_wording(&transcript->answers[i], true);
    Arena scratch = {0};
    LIST_OF(Sample) samples = {0};
    for (size_t i = 0; i < count; i++) {
        if (!shows_wording(&transcript->answers[i], any_ended_well))
            continue;
        const Sample sample =
            reading_sample(exercise, question_at(transcript, i), transcript->answers[i].answer.output, &scratch);
        LIST_PUSH(&scratch, &samples, sample);
    }
    transcript->wording =
        wording_of_program(&transcript->own, reading_of_goldens(exercise), samples.items, samples.count);
    arena_release(&scratch);
    return transcript->wording;
}

void transcript_read(Transcript *transcript, const Question *question, const Worker *worker, Answer *answer) {
    const Exercise *exercise = transcript->selection->exercise;
    if (!exercise->is_builtin)
        reading_mark(exercise, transcript_wording(transcript), question, worker, answer);
}

static void read_case(Transcript *transcript, size_t index, CaseResult *item, const Worker *worker,
                      Arena *scratch) {
    KeptAnswer *kept = &transcript->answers[index];
    if (item->verdict == VERDICT_AC) {
        kept->answer.readable = true;
        kept->answer.facts = reading_right_facts();
    }
    if (item->verdict != VERDICT_WA || kept->form == KEPT_END)
        return;
    arena_reset(scratch);
    const Exercise *exercise = transcript->selection->exercise;
    Error error = {0};
    const Worker reading = {worker->slot, scratch, &error};
    Question question = *question_at(transcript, index);
    Answer answer = kept->answer;
    /* What is left of a large golden, once the ignored parts are out, may be short enough to read. */
    const bool is_ready = !exercise->marking.ignored.count ||
                          question_make_whole(question_at(transcript, index), &reading, &question);
    const bool clarifies =
        is_ready && reading_mark(exercise, transcript_wording(transcript), &question, &reading, &answer);
    if (error.status == STATUS_BROKEN) {
        item->verdict = VERDICT_JE;
        item->message = arena_string(worker->arena, execution_failure(&reading).message);
        item->diff = NULL;
        return;
    }
    if (clarifies)
        item->message = arena_string(worker->arena, answer.message);
    item->right_values = answer.verdict == VERDICT_PE;
    kept->answer.verdict = answer.verdict;
    kept->answer.readable = answer.readable;
    kept->answer.is_blank = answer.is_blank;
    kept->answer.facts = facts_copy(&answer.facts, &transcript->own);
}

static const StandIns *stand_ins_at(const Transcript *transcript, size_t index) {
    return stand_ins_of(&transcript->selection->exercise->stand_ins, question_at(transcript, index)->item);
}

/* A diagnosis quotes a case's own files, so it gets one with a private file as it gets a hidden one. */
static bool is_unquotable(const Transcript *transcript, const Result *result, size_t index) {
    return result->cases.items[index].hidden || stand_ins_at(transcript, index);
}

static void show_input_stand_in(const StandIns *stand_ins, CaseResult *item, Arena *arena) {
    const bool interacts = stand_ins->interaction.text.data;
    const Text shown = interacts ? stand_ins->interaction.text : stand_ins->input.shown.text;
    item->input = shown.data ? result_shown_input(arena, shown, RESULT_TEXT_BYTES) : NULL;
    item->input_note = interacts ? "An example of the interaction: < is what the program reads, > what it prints."
                       : shown.data ? "The input as the statement shows it."
                                    : NULL;
}

/* A validator's message is its author's word to the student. That of a comparison quotes the answer. */
static void show_answer_stand_in(const Transcript *transcript, size_t index, CaseResult *item, Arena *arena) {
    const Exercise *exercise = transcript->selection->exercise;
    const KeptAnswer *kept = &transcript->answers[index];
    const Text shown = stand_ins_at(transcript, index)->answer.shown.text;
    if (!exercise->checkers.programs.count)
        item->message = "the output is not the expected one";
    item->diff = shown.data && kept->form == KEPT_WHOLE && !exercise->checkers.interact
                     ? result_diff(arena, exercise_comparison(exercise, question_at(transcript, index)), shown,
                                   kept->answer.output)
                     : NULL;
}

static void show_stand_ins(const Transcript *transcript, size_t index, CaseResult *item, Arena *arena) {
    const StandIns *stand_ins = stand_ins_at(transcript, index);
    if (!stand_ins || item->verdict == VERDICT_AC)
        return;
    if (stand_ins->input.is_private)
        show_input_stand_in(stand_ins, item, arena);
    if (stand_ins->answer.is_private && (item->verdict == VERDICT_WA || item->verdict == VERDICT_PE))
        show_answer_stand_in(transcript, index, item, arena);
}

static uint64_t hash_facts(const Facts *facts) {
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < facts->list.count; i++) {
        const Fact *fact = &facts->list.items[i];
        hash = hash_field(hash_field(hash, text_of(fact->label)), text_of(fact->text ? fact->text : ""));
        hash = key_pair(hash, (uint64_t)fact->number);
    }
    return hash;
}

/* Programs that never answer anything have no wrong values to share, however alike their failures look. */
static const char *behaviour_of(const Transcript *transcript, Arena *arena) {
    uint64_t sum = 0;
    bool has_wrong_answer = false, has_values = false;
    for (size_t i = 0; i < transcript->selection->cases.count; i++) {
        const Answer *answer = &transcript->answers[i].answer;
        const SelectedCase *item = &transcript->selection->cases.items[i];
        has_values |= answer->readable && !answer->is_blank;
        if (answer->verdict == VERDICT_AC || answer->verdict == VERDICT_PE)
            continue;
        has_wrong_answer |= answer->readable;
        const uint64_t question =
            hash_field(hash_field(HASH_START, text_of(item->name)), question_source_identity(&item->question));
        sum += key_pair(question, answer->readable ? hash_facts(&answer->facts) : answer->verdict);
    }
    return has_wrong_answer && has_values ? arena_printf(arena, "%016" PRIx64, sum) : NULL;
}

void transcript_settle(Transcript *transcript, Result *result, const Worker *worker) {
    const Exercise *exercise = transcript->selection->exercise;
    Arena scratch = {0};
    for (size_t i = 0; i < result->cases.count; i++) {
        CaseResult *item = &result->cases.items[i];
        KeptAnswer *kept = &transcript->answers[i];
        /* --total-time has taken the answer back. */
        if (item->verdict != kept->answer.verdict)
            *kept =
                (KeptAnswer){.answer = {.verdict = item->verdict, .fed = kept->answer.fed, .output = text_of("")}};
        if (!exercise->is_builtin && !exercise->checkers.interact)
            read_case(transcript, i, item, worker, &scratch);
        show_stand_ins(transcript, i, item, worker->arena);
    }
    arena_release(&scratch);
    result->behaviour = behaviour_of(transcript, worker->arena);
}

const AnsweredCase *transcript_answers(Transcript *transcript, const Result *result) {
    AnsweredCase *cases = ARENA_NEW(&transcript->own, AnsweredCase, result->cases.count);
    for (size_t i = 0; i < result->cases.count; i++) {
        const Answer *answer = &transcript->answers[i].answer;
        cases[i] = (AnsweredCase){.question = question_at(transcript, i),
                                  .hidden = is_unquotable(transcript, result, i),
                                  .verdict = answer->verdict,
                                  .readable = answer->readable,
                                  .facts = answer->facts};
    }
    return cases;
}

Observation transcript_observe(const Transcript *transcript, const Question *question, const Answer *answer,
                               Arena *arena) {
    const Exercise *exercise = transcript->selection->exercise;
    const Sample sample = reading_sample(exercise, question, answer->output, arena);
    /* The start of a large golden must not pass for all of it. */
    const bool misleads =
        question->is_partial && question->item->answer.large && sample.expected.length <= MAX_TOKENISED_BYTES;
    return (Observation){.input = exercise->is_builtin ? answer->fed : sample.input,
                         .expected = question->expected.data && !misleads ? sample.expected : (Text){0},
                         .output = sample.output,
                         .errors = answer->error_tail.data ? answer->error_tail : text_of(""),
                         .verdict = answer->verdict,
                         .right_values = answer->verdict == VERDICT_AC || answer->verdict == VERDICT_PE,
                         .status = answer->status,
                         .signal = answer->signal,
                         .expected_status = exercise_case_rules(exercise, question)->status,
                         .wall_ms = answer->wall_ms};
}

const Observation *transcript_observations(Transcript *transcript, const Result *result) {
    Observation *runs = ARENA_NEW(&transcript->own, Observation, result->cases.count);
    for (size_t i = 0; i < result->cases.count; i++) {
        runs[i] = transcript_observe(transcript, question_at(transcript, i), &transcript->answers[i].answer,
                                     &transcript->own);
        runs[i].cut = transcript->answers[i].form == KEPT_END;
        runs[i].hidden = is_unquotable(transcript, result, i);
    }
    return runs;
}
