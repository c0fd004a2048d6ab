/* The files that stand in for a case's own, by the Kattis format:
 *
 *               shown                     given
 *     input     .in.statement             .in.download
 *     answer    .ans.statement or .out    .ans.download or .out
 *
 * and .interaction is shown for both. The format wants both columns or neither, so where a package has only one,
 * it serves for the other too. */
#include "judge/exercise/cases/stand_ins.h"

#include "judge/support/system/file.h"

typedef struct {
    const Case *item;
    Arena *arena;
    Error *error;
    bool failed;
} Reader;

static CaseFile beside(Reader *reader, const char *ending) {
    const Case *item = reader->item;
    CaseFile file = {.path = arena_printf(reader->arena, "%.*s%s", TEXT_ARGS(path_stem(item->input.path)), ending)};
    /* Where there is no .ans, the .out is the answer itself. */
    if (!reader->failed && file_exists(file.path) && strcmp(file.path, item->answer.path) != 0)
        reader->failed = !file_read(reader->arena, file.path, MAX_CASE_BYTES, &file.text, reader->error);
    return file;
}

static CaseFile either(CaseFile first, CaseFile second) {
    return first.text.data ? first : second;
}

static StandIn stand_in(CaseFile shown, CaseFile given, bool is_private) {
    return (StandIn){is_private || shown.text.data || given.text.data, either(shown, given), either(given, shown)};
}

bool stand_ins_add(CasesWithStandIns *cases, const Case *item, bool all_are_private, Arena *arena, Error *error) {
    Reader reader = {item, arena, error, false};
    StandIns found = {.name = item->name, .interaction = beside(&reader, ".interaction")};
    const bool are_private = all_are_private || found.interaction.text.data;
    const CaseFile output = beside(&reader, ".out");
    found.input = stand_in(beside(&reader, ".in.statement"), beside(&reader, ".in.download"), are_private);
    found.answer = stand_in(either(beside(&reader, ".ans.statement"), output),
                            either(beside(&reader, ".ans.download"), output), are_private);
    if (found.input.is_private || found.answer.is_private)
        LIST_PUSH(arena, cases, found);
    return !reader.failed;
}

const StandIns *stand_ins_of(const CasesWithStandIns *cases, const Case *item) {
    for (size_t i = 0; item && i < cases->count; i++)
        if (strcmp(cases->items[i].name, item->name) == 0)
            return &cases->items[i];
    return NULL;
}

bool stand_ins_hide_input(const CasesWithStandIns *cases, const Case *item) {
    const StandIns *found = stand_ins_of(cases, item);
    return found && found->input.is_private;
}
