/* Words a report from its headline, and from what the sanitizer goes on to say of the memory. */
#include "judge/program/places/report_words.h"

#include "judge/support/text.h"

#include <stdlib.h>

enum { NAME_BYTES = 80 };

typedef struct {
    const RunReport *report;
    const OwnSources *files;
    Arena *arena;
} Wordsmith;

static const char *name_of_line(const Wordsmith *it, const Frames *stack) {
    return source_line_name(own_line_quoted(own_line_innermost(it->files, stack), it->arena), it->arena);
}

/* " at list.c:17", or nothing. */
static const char *at_line(const Wordsmith *it, const Frames *stack) {
    const char *name = name_of_line(it, stack);
    return name ? arena_printf(it->arena, " at %s", name) : "";
}

/* NULL if the pattern does not match. */
static const char *group_in(const Wordsmith *it, Pattern *pattern, Text text, const char *group) {
    Match match;
    const Text found =
        text.length && pattern_find(pattern, text, 0, &match) ? match_group(&match, group) : (Text){0};
    return found.data ? text_shown(it->arena, found, SHOW_ONE_LINE, NAME_BYTES) : NULL;
}

static Pattern leak_size = {.source = "leak of (?<bytes>\\d{1,18}+) byte"};

/* A list's first node is lost directly and the rest with it, so all that one line has allocated is added up. */
static const char *words_of_leak(const Wordsmith *it, const RunReports *reports) {
    const OwnLine line = own_line_innermost(it->files, &it->report->stack);
    unsigned long long bytes = 0;
    EACH_LISTED (RunReport, other, *reports) {
        const char *size = other->kind == REPORT_LEAK ? group_in(it, &leak_size, other->headline, "bytes") : NULL;
        if (size && own_lines_equal(own_line_innermost(it->files, &other->stack), line))
            bytes += strtoull(size, NULL, 10);
    }
    return arena_printf(it->arena, "%llu byte%s allocated%s %s never freed", bytes, bytes == 1 ? "" : "s",
                        at_line(it, &it->report->stack), bytes == 1 ? "is" : "are");
}

static Pattern bounds = {.source = "index (?<index>-?\\d{1,20}+) out of bounds for type '[^'[]{0,300}+"
                                   "(?:\\[(?<size>\\d{1,20}+)\\])?"};
static Pattern sum = {.source = "(?:overflow: |(?=negation))(?<sum>[^\\n]{1,100}?) cannot be represented in type "
                                "'(?<type>[^']{1,60}+)'"};

static const char *deed_of_index(const Wordsmith *it) {
    const char *index = group_in(it, &bounds, it->report->headline, "index"),
               *size = group_in(it, &bounds, it->report->headline, "size");
    if (index && size)
        return arena_printf(it->arena, "uses index %s of an array of %s", index, size);
    return arena_printf(it->arena, "uses %s%s, which its array does not have", index ? "index " : "an index",
                        index ? index : "");
}

static const char *deed_of_overflow(const Wordsmith *it) {
    const char *computed = group_in(it, &sum, it->report->headline, "sum"),
               *type = group_in(it, &sum, it->report->headline, "type");
    return computed && type ? arena_printf(it->arena, "computes %s, which does not fit in `%s`", computed, type)
                            : "computes a number that does not fit its type";
}

/* GCC 13 has "after" and "before" for the older "to the right of" and "to the left of". */
static Pattern block = {.source =
                            "is located \\d{1,20}+ bytes (?:(?<before>before|to the left of)|after|to the right "
                            "of|inside of) (?:(?<bytes>\\d{1,20}+)-byte region|global variable "
                            "'(?<name>\\w{1,80}+)')"};
static Pattern local = {.source = "'(?<name>\\w{1,80}+)'(?: \\(line \\d{1,9}+\\))?+ <== Memory access at offset "
                                  "\\d{1,20}+ (?:partially )?+(?<before>under)?+"};

static const char *deed_of_overrun(const Wordsmith *it, const char *verb) {
    const Text rest = it->report->rest;
    Pattern *place = rest.length && pattern_occurs(&local, rest) ? &local : &block;
    const char *name = group_in(it, place, rest, "name"), *bytes = group_in(it, place, rest, "bytes");
    const char *side = group_in(it, place, rest, "before") ? "before the start" : "past the end";
    /* The sanitizer gives an empty block one byte. */
    if (bytes)
        return arena_printf(it->arena, "%s %s of the %s allocated%s", verb, side,
                            strcmp(bytes, "1") ? arena_printf(it->arena, "%s bytes", bytes) : "memory",
                            at_line(it, &it->report->allocated));
    /* A wild index lands beside any variable, so the name is only of where it has landed. */
    return name ? arena_printf(it->arena, "%s %s of `%s`", verb, side, name)
                : arena_printf(it->arena, "%s outside an array", verb);
}

typedef enum { OVERRUNS, USES_FREED, FREES_TWICE, FIXED_WORDS } AccessKind;

static struct {
    Pattern sign;
    const char *words;
} accesses[] = {
    {{"^[^\\n]{0,100}?buffer-(?:over|under)flow", .meaning = OVERRUNS}, NULL},
    {{"^[^\\n]{0,100}?use-after-free", .meaning = USES_FREED}, NULL},
    {{"^[^\\n]{0,100}?double-free", .meaning = FREES_TWICE}, NULL},
#define SAYING(sign, words)                                                                                        \
    { {sign, .meaning = FIXED_WORDS}, words }
    SAYING("^[^\\n]{0,100}?not malloc", "frees memory that was not allocated"),
    SAYING("^[^\\n]{0,100}?mismatch", "frees memory in another way than it was allocated"),
    SAYING("^[^\\n]{0,100}?use-after-return", "uses a variable of a function that has returned"),
    SAYING("^[^\\n]{0,100}?use-after-scope", "uses a variable of a block that has ended"),
    SAYING("^[^\\n]{0,100}?container-overflow", "uses an item past the end of a vector"),
    SAYING("^[^\\n]{0,100}?param-overlap", "copies between two places that overlap"),
    SAYING("^[^\\n]{0,100}?unknown address 0x0{12} ", "follows a null pointer"),
    SAYING("points to the zero page", "follows a null pointer, or a small number in place of an address"),
    SAYING("^[^\\n]{0,100}?(?:SEGV|BUS)", "follows a pointer or an index to memory that it may not use"),
};

static Pattern writes = {.source = "(?m)^WRITE of size"};

static const char *deed_of_access(const Wordsmith *it) {
    const RunReport *report = it->report;
    const char *verb = pattern_occurs(&writes, report->headline) ? "writes" : "reads";
    for (size_t i = 0; i < COUNT_OF(accesses); i++) {
        if (!pattern_occurs(&accesses[i].sign, report->headline))
            continue;
        switch ((AccessKind)accesses[i].sign.meaning) {
        case OVERRUNS:
            return deed_of_overrun(it, verb);
        case USES_FREED:
            return arena_printf(it->arena, "%s memory that was freed%s", verb, at_line(it, &report->freed));
        case FREES_TWICE:
            return arena_printf(it->arena, "frees memory that was freed already%s", at_line(it, &report->freed));
        case FIXED_WORDS:
            return accesses[i].words;
        }
    }
    return "uses memory that is not its own";
}

const char *report_words(const RunReport *report, const RunReports *reports, const OwnSources *files,
                         Arena *arena) {
    const Wordsmith it = {report, files, arena};
    if (report->kind == REPORT_LEAK)
        return words_of_leak(&it, reports);
    const char *line = report->kind == REPORT_STACK ? "it" : name_of_line(&it, &report->stack);
    const char *deed = report->kind == REPORT_INDEX      ? deed_of_index(&it)
                       : report->kind == REPORT_STACK    ? "overflows the stack"
                       : report->kind == REPORT_OVERFLOW ? deed_of_overflow(&it)
                                                         : deed_of_access(&it);
    return arena_printf(arena, "%s %s", line ? line : "the program", deed);
}
