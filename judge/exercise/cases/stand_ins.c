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

static CaseFile either(CaseFile first, CaseFile second) {
    return first.text.data ? first : second;
}

static StandIn stand_in(CaseFile shown, CaseFile given, bool is_private) {
    return (StandIn){is_private || shown.text.data || given.text.data, either(shown, given), either(given, shown)};
}

bool stand_ins_add(CasesWithStandIns *cases, const Case *item, bool all_are_private, Arena *arena, Error *error) {
    enum { INTERACTION, OUT, IN_SHOWN, IN_GIVEN, ANS_SHOWN, ANS_GIVEN };
    static const char *const endings[] = {".interaction", ".out",           ".in.statement",
                                          ".in.download", ".ans.statement", ".ans.download"};
    CaseFile files[COUNT_OF(endings)] = {0};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *path = files[i].path =
            arena_printf(arena, "%.*s%s", TEXT_ARGS(path_stem(item->input.path)), endings[i]);
        /* Where there is no .ans, the .out is the answer itself. */
        const bool stands_in = file_exists(path) && strcmp(path, item->answer.path) != 0;
        if (stands_in && !file_read(arena, path, MAX_CASE_BYTES, &files[i].text, error))
            return false;
    }
    const bool are_private = all_are_private || files[INTERACTION].text.data;
    const StandIns found = {
        item->name, stand_in(files[IN_SHOWN], files[IN_GIVEN], are_private),
        stand_in(either(files[ANS_SHOWN], files[OUT]), either(files[ANS_GIVEN], files[OUT]), are_private),
        files[INTERACTION]};
    if (found.input.is_private || found.answer.is_private)
        LIST_PUSH(arena, cases, found);
    return true;
}

const StandIns *stand_ins_of(const CasesWithStandIns *cases, const Case *item) {
    for (size_t i = 0; item && i < cases->count; i++)
        if (strcmp(cases->items[i].name, item->name) == 0)
            return &cases->items[i];
    return NULL;
}
