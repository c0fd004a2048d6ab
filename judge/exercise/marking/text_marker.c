/* Marks a text by itself: standard output first, and then standard error and files, where the case has goldens for
 * them. */
#include "judge/exercise/marking/text_marker.h"

#include "judge/exercise/marking/by_values.h"
#include "judge/exercise/marking/checker.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* True if they differ. The first difference gives the mark its message and its diff. */
static bool differ(const Exercise *exercise, Compared compared, const char *prefix, const Worker *worker,
                   Mark *mark) {
    if (!exercise_strip(exercise, &compared.expected, worker) ||
        !exercise_strip(exercise, &compared.actual, worker)) {
        *mark = mark_of_failure(worker);
        return false;
    }
    const char *difference =
        compare_outputs(worker->arena, compared.comparison, compared.expected, compared.actual);
    if (difference && mark->verdict == VERDICT_AC) {
        mark->verdict = VERDICT_WA;
        mark->message = arena_printf(worker->arena, "%s%s", prefix, difference);
        mark->compared = compared;
    }
    return difference != NULL;
}

/* What looked like a blemish of the golden may be part of the answer, as the CRs of a progress bar are. */
static Text mended_alike(Arena *arena, Text printed, const CaseFile *golden) {
    return golden->mended && !(text_blemishes(printed) & ~golden->mended) ? input_mend(arena, printed) : printed;
}

static void find_fault(Mark *mark, const char *message) {
    if (mark->verdict != VERDICT_AC)
        return;
    mark->verdict = VERDICT_WA;
    mark->message = message;
}

static const char *byte_difference(Text expected, Text actual, Arena *arena) {
    size_t at = 0;
    while (at < expected.length && at < actual.length && expected.data[at] == actual.data[at])
        at++;
    if (at == expected.length || at == actual.length)
        return arena_printf(arena, "expected %zu bytes, got %zu", expected.length, actual.length);
    return arena_printf(arena, "at offset %zu, expected the byte 0x%02x, got 0x%02x", at,
                        (uint8_t)expected.data[at], (uint8_t)actual.data[at]);
}

bool text_written_file_differs(const Exercise *exercise, const Question *question, const CaseFile *golden,
                               const WrittenFile *file, const Worker *worker, Mark *mark) {
    Arena *arena = worker->arena;
    const char *label = file_label(arena, file->name);
    if (!file->exists) {
        find_fault(mark, arena_printf(arena, "the program did not write the file %s", label));
        return true;
    }
    if (!exercise_compares(exercise) || text_equal(golden->text, file->contents))
        return false;
    if (text_valid_length(golden->text) < golden->text.length) {
        find_fault(mark,
                   arena_printf(arena, "%s: %s", label, byte_difference(golden->text, file->contents, arena)));
        return true;
    }
    Compared texts = {exercise_comparison(exercise, question), golden->text,
                      mended_alike(arena, file->contents, golden)};
    /* A program that prints JSON may write other text. */
    if (compare_unfit(arena, texts.comparison, texts.expected))
        texts.comparison = compare_for_errors(texts.comparison);
    return differ(exercise, texts, arena_printf(arena, "%s: ", label), worker, mark);
}

static void mark_written_files(const Exercise *exercise, const Attempt *attempt, const Worker *worker, Mark *mark) {
    const WrittenGoldens *goldens = &attempt->question.item->written;
    const Execution *run = &attempt->run;
    if (!goldens->names.count) {
        find_fault(mark, run->written.count ? mark_without_golden.message : "the program wrote no file");
        mark->files_differ = true;
    }
    for (size_t i = 0; i < goldens->names.count && i < run->written.count; i++)
        mark->files_differ |= text_written_file_differs(exercise, &attempt->question, &goldens->goldens[i],
                                                        &run->written.items[i], worker, mark);
}

static Mark mark_output(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    const Question *question = &attempt->question;
    const bool is_updating = exercise->marking.writes_goldens;
    Mark mark = {0};
    if (!exercise_compares(exercise) && !attempt_wrote_its_files(attempt))
        return mark;
    if (!question->expected.data && question->item && question->item->written.folder)
        return exercise_compares(exercise) ? mark : checker_mark(exercise, attempt, worker);
    if (!question->expected.data && (is_updating || exercise->marker.checkers.golden != GOLDEN_IS_OPTIONAL)) {
        /* An output may become the golden only if the checker takes it as one. */
        Attempt against_itself = *attempt;
        against_itself.question.expected = attempt->run.output;
        if (is_updating && !exercise_compares(exercise))
            mark = checker_mark(exercise, &against_itself, worker);
        if (mark.verdict != VERDICT_AC)
            return mark;
        mark = mark_without_golden;
        mark.output_differs = true;
    } else if (exercise_compares(exercise)) {
        const Compared outputs = {exercise_comparison(exercise, question), question->expected, attempt->run.output};
        mark.output_differs = differ(exercise, outputs, "", worker, &mark);
    } else {
        mark = checker_mark(exercise, attempt, worker);
    }
    return mark;
}

Mark text_mark_as_it_is(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    const Case *item = attempt->question.item;
    Mark mark = mark_output(exercise, attempt, worker);
    const bool is_settled = mark.verdict != VERDICT_AC && !mark.output_differs;
    if (is_settled || !item)
        return mark;
    if (item->written.folder)
        mark_written_files(exercise, attempt, worker, &mark);
    if (!item->errors.text.data)
        return mark;
    const Compared errors = {compare_for_errors(exercise_comparison(exercise, &attempt->question)),
                             item->errors.text, attempt->run.errors};
    mark.errors_differ = differ(exercise, errors, "standard error: ", worker, &mark);
    return mark;
}

/* An output is right if it fits the golden either as that was saved or as the clean file. */
static Mark mark_text(const Exercise *exercise, const Attempt *attempt, const Worker *worker) {
    const Case *item = attempt->question.item;
    if (!item)
        return text_mark_as_it_is(exercise, attempt, worker);
    Attempt mended = *attempt, converted = *attempt;
    if (item->answer.mended && !text_blemishes(attempt->question.expected))
        mended.run.output = mended_alike(worker->arena, attempt->run.output, &item->answer);
    mended.run.errors = mended_alike(worker->arena, attempt->run.errors, &item->errors);
    const Mark first = text_mark_as_it_is(exercise, &mended, worker);
    if (first.verdict != VERDICT_WA || !exercise_allows_for_saving(exercise) ||
        !case_file_encoding_problem(&item->answer, worker->arena))
        return first;
    converted.question.expected = text_as_clean_file(worker->arena, attempt->question.expected);
    const Mark second = text_mark_as_it_is(exercise, &converted, worker);
    return second.verdict == VERDICT_AC ? second : first;
}

Marker text_marker(Checkers checkers) {
    return (Marker){.mark = mark_text, .review = by_values_review, .checkers = checkers, .gives_values = true};
}
