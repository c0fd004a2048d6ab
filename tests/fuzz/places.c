/* Traces and the reports of checked builds, any part of which a student's program may have printed. */
#include "judge/language/table.h"
#include "judge/program/places/loops.h"
#include "judge/program/places/report_words.h"
#include "judge/program/places/traces.h"
#include "judge/support/text.h"
#include "tests/fuzz/fuzz.h"

/* The text is also the source of each file, so that its loops are as strange as its frames. */
static OwnSources sources_of(Text text, Arena *arena) {
    static const char *const names[] = {"a.c", "a.py", "a.js", "src/A.java"};
    OwnSources sources = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        LIST_PUSH(arena, &sources, (OwnSource){names[i], names[i], text, .language = language_of(NULL, names[i])});
    return sources;
}

static void require_own_line(OwnLine line, Text text, Arena *arena) {
    const SourceLine quoted = own_line_quoted(line, arena);
    if (!quoted.file)
        return;
    require(quoted.line && strcmp(quoted.file, line.file->name) == 0 && !strchr(quoted.source, '\n'),
            "a place is one line of an own file", text);
    require_printable(text_of(quoted.source));
}

void fuzz_trace(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const Text text = text_copy(arena, bytes.length ? bytes : text_of(""));
    const OwnSources sources = sources_of(text, arena);
    const size_t causes[] = {0, text.length / 2, text.length};
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        const Frames stack = trace_frames(text, causes[i], arena);
        require_own_line(own_line_innermost(&sources, &stack), text, arena);
        require_own_line(own_line_recurring(&sources, &stack), text, arena);
    }
}

void fuzz_run_reports(const Variant *unused, Text bytes, Arena *arena) {
    (void)unused;
    const Text text = text_copy(arena, bytes.length ? bytes : text_of(""));
    const OwnSources sources = sources_of(text, arena);
    const RunReports reports = reports_read(text, arena);
    EACH_LISTED (RunReport, report, reports) {
        require(report->stack.count, "a report has a stack", text);
        const char *words = report_words(report, &reports, &sources, arena);
        require(!strchr(words, '\n'), "its words are one line", text);
        require_printable(text_of(words));
    }
    require_own_line(loops_find_stuck(&reports, &sources, arena).line, text, arena);
}
