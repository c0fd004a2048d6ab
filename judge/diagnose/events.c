/* Cuts a list of events to where it parts from another. Once two games have parted, all that follows may differ. So
 * only the first few lines from there are shown. */
#include "judge/diagnose/events.h"

#include "judge/support/text.h"

enum { CONTEXT_LINES = 2, MOST_LINES = 8 };

static Texts lines_of(Text text, Arena *arena) {
    Texts lines = {0};
    for (Text line; text.data && text_next_line(&text, &line);)
        LIST_PUSH(arena, &lines, line);
    return lines;
}

static Text put_lines(const Texts *lines, size_t first, size_t end, Arena *arena) {
    /* An ellipsis in the place of one line saves nothing. */
    first = first == 1 ? 0 : first;
    end = end + 1 == lines->count ? lines->count : end;
    Buffer out = {0};
    buffer_put(&out, first ? "…\n" : "");
    for (size_t i = first; i < end; i++)
        buffer_printf(&out, "%.*s\n", TEXT_ARGS(lines->items[i]));
    buffer_put(&out, end < lines->count ? "…\n" : "");
    return buffer_finish_text(&out, arena);
}

Text cut_to_difference(Text events, Text other, Arena *arena) {
    const Texts own = lines_of(events, arena), others = lines_of(other, arena);
    size_t first = 0, end = own.count, others_end = others.count;
    while (first < end && first < others_end && text_equal(own.items[first], others.items[first]))
        first++;
    while (end > first && others_end > first && text_equal(own.items[end - 1], others.items[others_end - 1])) {
        end--;
        others_end--;
    }
    /* Where the other only has more, the next line shows what should have come instead. */
    if (end == first && end < own.count)
        end++;
    first = first > CONTEXT_LINES ? first - CONTEXT_LINES : 0;
    return put_lines(&own, first, end - first < MOST_LINES ? end : first + MOST_LINES, arena);
}

Text events_that_differ(const Exercise *exercise, const Question *failing, const Question *passing,
                        MistakeSet model, Arena *arena) {
    if (!exercise->oracle->explain || exercise->marking.trace)
        return (Text){0};
    const Text events = exercise->oracle->explain(exercise, failing, 0, arena);
    Text other = model ? exercise->oracle->explain(exercise, failing, model, arena) : events;
    if (text_equal(other, events) && passing)
        other = exercise->oracle->explain(exercise, passing, 0, arena);
    if (!text_equal(other, events))
        return cut_to_difference(events, other, arena);
    const Texts lines = lines_of(events, arena);
    return put_lines(&lines, lines.count > MOST_LINES ? lines.count - MOST_LINES : 0, lines.count, arena);
}
