/* Two witnesses may know the line, and each is weak alone. The compiler names the variable, but also warns of some
 * that are always set. Valgrind is never wrong, but sees a value only when something depends on it, as in the
 * printf of a sum. So these count, in this order:
 *
 *     a warning that a variable is unset, if there is none about another: either may be in code that never runs
 *     any warning, if valgrind's line has its variable
 *     valgrind's line
 *     without valgrind, a warning that one may be, if there is none about another variable */
#include "judge/diagnose/findings/unset.h"

#include "judge/exercise/memory_check.h"
#include "judge/language/table.h"
#include "judge/program/places/traces.h"
#include "judge/support/text.h"

enum { WATCHED_SECONDS = 10, MOST_WARNINGS = 100 };

typedef struct {
    OwnLine line;
    Text name;
    bool is_sure;
} UnsetWarning;

typedef LIST_OF(UnsetWarning) UnsetWarnings;

static UnsetWarnings warnings_of(const Program *checked, Arena *arena) {
    const BuildFacts *facts = program_facts(checked);
    UnsetWarnings warnings = {0};
    Match match;
    for (Text rest = facts->warnings, line;
         rest.length && warnings.count < MOST_WARNINGS && text_next_line(&rest, &line);) {
        if (!languages_find_sign(BUILD_UNSET, line, 0, &match))
            continue;
        const Frame frame = trace_frame_of(&match);
        const UnsetWarning warning = {own_line_of(&facts->own_sources, &frame), match_group(&match, "name"),
                                      !match_group(&match, "may").data};
        /* The compiler has names of its own for what it has made. */
        if (warning.line.file && scan_is_name_byte(*warning.name.data))
            LIST_PUSH(arena, &warnings, warning);
    }
    return warnings;
}

bool unset_is_warned_of(const Program *checked, Arena *arena) {
    return warnings_of(checked, arena).count > 0;
}

static SourceLine watched_line(const Evidence *evidence, const Observation *run, const Worker *worker, Mark *mark) {
    const Asker *asker = &evidence->transcript->asker;
    if (!program_has_flavour(asker->program, worker->slot, FLAVOUR_WATCHED))
        return (SourceLine){0};
    Limits limits = memory_check_limits(evidence->exercise);
    limits.cpu_seconds = limits.wall_seconds = WATCHED_SECONDS;
    const Attempt watched =
        asker_ask_flavour(asker, &run->attempt->question, FLAVOUR_WATCHED, SEEKS_NO_MORE, limits, worker);
    *mark = watched.mark;
    const RunReports reports = reports_read(watched.run.errors, worker->arena);
    const RunReport *report = reports_first(&reports, REPORT_BIT(UNSET));
    return report
               ? own_line_quoted(own_line_innermost(&program_facts(watched.program)->own_sources, &report->stack),
                                 worker->arena)
               : (SourceLine){0};
}

static Remark remark_with(const char *detail, SourceLine place) {
    return (Remark){FINDING_UNINITIALISED, SHOWN_OUTRIGHT, "Your program uses a value that it never set", detail,
                    place};
}

static Remark remark_of_warning(const UnsetWarning *warning, Arena *arena) {
    const SourceLine place = own_line_quoted(warning->line, arena);
    return remark_with(arena_printf(arena, "`%s` %s no value yet at %s",
                                    text_shown(arena, warning->name, SHOW_ONE_LINE, RESULT_NAME_BYTES),
                                    warning->is_sure ? "has" : "may have", source_line_name(place, arena)),
                       place);
}

Remark remark_of_unset(const Evidence *evidence, const Observation *run, const Worker *worker, Mark *watched_mark) {
    Arena *arena = worker->arena;
    const UnsetWarnings warnings = warnings_of(
        program_in_flavour(evidence->transcript->asker.program, worker->slot, FLAVOUR_PATTERNED), arena);
    bool names_one = warnings.count > 0;
    EACH_LISTED (UnsetWarning, warning, warnings)
        names_one &= text_equal(warning->name, warnings.items->name);
    if (names_one && warnings.items->is_sure)
        return remark_of_warning(warnings.items, arena);
    const SourceLine watched = watched_line(evidence, run, worker, watched_mark);
    if (!watched.file)
        return names_one ? remark_of_warning(warnings.items, arena) : remark_with(NULL, watched);
    const Text code = scan_code(arena, text_of(watched.source));
    EACH_LISTED (UnsetWarning, warning, warnings)
        if (scan_find_word(code, 0, warning->name))
            return remark_of_warning(warning, arena);
    return remark_with(
        arena_printf(arena, "the first line that depends on it is %s", source_line_name(watched, arena)), watched);
}
