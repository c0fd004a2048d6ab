/* Reads a trace line by line, by the signs of all languages. Most put it after the error, and Python before. */
#include "judge/program/places/traces.h"

#include "judge/language/table.h"
#include "judge/support/text.h"

#include <stdlib.h>

Frame trace_frame_of(const Match *match) {
    return (Frame){match_group(match, "file"), strtoul(match_group(match, "line").data, NULL, 10),
                   match_group(match, "package"), match_group(match, "function")};
}

static Frames frames_in(Text text, Sign sign, Arena *arena) {
    Frames frames = {0};
    Match match;
    for (Text line; text_next_line(&text, &line);) {
        /* The errors that were handled have traces too. */
        if (languages_show_sign(RUN_NEXT_TRACE, line))
            frames.count = 0;
        if (languages_find_sign(sign, line, 0, &match))
            LIST_PUSH(arena, &frames, trace_frame_of(&match));
    }
    return frames;
}

Frames trace_frames(Text errors, size_t cause, Arena *arena) {
    const Frames callers = frames_in((Text){errors.data, cause}, RUN_CALLER, arena);
    Frames frames = callers.count ? (Frames){0} : frames_in(text_from(errors, cause), RUN_FRAME, arena);
    for (size_t i = callers.count; i--;)
        LIST_PUSH(arena, &frames, callers.items[i]);
    return frames;
}
