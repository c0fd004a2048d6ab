/* Makes cases of the files that pairing.h pairs, and of the inputs that are named like theirs. */
#include "judge/exercise/cases/case_pairs.h"

#include "judge/exercise/cases/case_halves.h"
#include "judge/exercise/cases/pairing.h"
#include "judge/language/table.h"
#include "judge/support/distinct.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <strings.h>

/* Each is tried on every file that is left over. */
enum { MAX_LAYOUTS = 16 };

typedef struct {
    FoundFile *file;
    const char *name, *stem; /* its path as a case would have it, and its own name less the ending */
    size_t namesake;         /* the case that has that name, if it is below `cases_by_name` */
    bool is_taken;           /* as the input or the answer of a pair */
    bool stands_for_input;   /* it is the NAME.yaml of a case that has none */
    bool is_of_program;      /* so it is no input, and an answer only if there is no other */
} Candidate;

typedef struct {
    const char *input, *answer;
} LayoutExample;

typedef struct {
    CaseSearch *search;
    size_t cases_by_name;
    bool has_inputs_by_name;
    Distinct case_names;
    LIST_OF(Candidate) candidates;
    LIST_OF(LayoutExample) layouts;
} Pairing;

/* An editor may have added .txt to 2.in. */
static const char *stem_of(const char *name, Arena *arena) {
    const char *stem = arena_copy(arena, name, (size_t)(pairing_ending(name) - name));
    const bool is_doubled =
        strcasecmp(pairing_ending(name), ".txt") == 0 &&
        (strcasecmp(pairing_ending(stem), ".in") == 0 || strcasecmp(pairing_ending(stem), ".json") == 0);
    return is_doubled ? stem_of(stem, arena) : stem;
}

/* A case may have only the arguments of its NAME.yaml. */
static bool is_made_by(const Case *item, const FoundFile *file) {
    return !item->answer.text.data && item->settings.text.data && strcmp(item->settings.path, file->path) == 0 &&
           !file_exists(item->input.path);
}

static void list_candidates(Pairing *pairing, bool takes_programs) {
    CaseSearch *search = pairing->search;
    Arena *arena = search->arena;
    for (FoundFile *file = search->files.items; file < search->files.items + search->files.count; file++) {
        if (language_of(NULL, file->name))
            continue;
        const char *prefix = file->folder->prefix;
        const char *stem = stem_of(file->name, arena);
        const size_t namesake =
            distinct_place(&pairing->case_names, arena, text_of(path_join(arena, prefix, stem)));
        const bool stands_for_input =
            namesake < pairing->cases_by_name && is_made_by(&search->suite->cases.items[namesake], file);
        LIST_PUSH(arena, &pairing->candidates,
                  (Candidate){file, path_join(arena, prefix, stands_for_input ? stem : file->name), stem, namesake,
                              .stands_for_input = stands_for_input,
                              .is_of_program = !takes_programs && case_folder_is_of_program(file->folder)});
    }
}

static Case *namesake_of(const Pairing *pairing, const Candidate *file) {
    return file->namesake < pairing->cases_by_name ? &pairing->search->suite->cases.items[file->namesake] : NULL;
}

/* NULL unless the file is the input of a case by name. */
static Case *case_of(const Pairing *pairing, const Candidate *input) {
    Case *item = namesake_of(pairing, input);
    return item && (strcmp(item->input.path, input->file->path) == 0 || (input->stands_for_input && item->name))
               ? item
               : NULL;
}

/* Among cases that go by their names, input.txt and output.txt may be data, or what is left of a try by hand. */
static bool may_be_new_case(const Pairing *pairing, const Candidate *input) {
    const Case *namesake = namesake_of(pairing, input);
    if (input->is_taken || input->stands_for_input || input->is_of_program ||
        (namesake ? file_exists(namesake->input.path) : !input->file->is_loose) || !file_exists(input->file->path))
        return false;
    return !pairing->has_inputs_by_name ||
           (strpbrk(input->name, "0123456789/") && !case_halves_is_data(pairing->search->suite, input->file->name));
}

/* It replaces the case that its NAME.yaml or NAME.files/ has made, which has no input. */
static bool add_case(Pairing *pairing, Candidate *input, const char *answer, bool has_answer) {
    if (namesake_of(pairing, input))
        namesake_of(pairing, input)->name = NULL;
    input->is_taken = true;
    const CasePlace place = {input->file->folder, input->stem,         input->file->path, answer,
                             .has_input = true,   .has_settings = true};
    return case_search_add(pairing->search, &place, has_answer);
}

static bool fail_two_answers(const Pairing *pairing, const Candidate *input, const char *one, const char *other) {
    Arena *arena = pairing->search->arena;
    return fail(pairing->search->error, STATUS_INVALID,
                "%s has two possible answers, %s and %s; keep the one that is meant",
                file_label(arena, input->file->path), file_label(arena, one), file_label(arena, other));
}

/* Nothing rivals a NAME.ans. But a NAME.out may be what a try by hand has left. */
static bool check_own_answer(const Pairing *pairing, const Candidate *input, const Case *item,
                             const PathPlaces *answers) {
    const CaseSearch *search = pairing->search;
    if (strcasestr(basename(item->answer.path), ".ans"))
        return true;
    EACH_LISTED (size_t, place, *answers) {
        const FoundFile *file = pairing->candidates.items[*place].file;
        Case other;
        if (strcmp(file->path, item->answer.path) == 0 || pairing->candidates.items[*place].is_of_program)
            continue;
        if (!case_search_load_answer(search, file->path, &other))
            return false;
        if (!text_equal(case_file_identity(&other.answer), case_file_identity(&item->answer)))
            return fail_two_answers(pairing, input, item->answer.path, file->path);
    }
    return true;
}

static void note_layout(Pairing *pairing, const char *input, const char *answer) {
    Arena *arena = pairing->search->arena;
    EACH_LISTED (LayoutExample, known, pairing->layouts) {
        const char *guess = pairing_answer_like(input, known->input, known->answer, arena);
        if (guess && strcmp(guess, answer) == 0)
            return;
    }
    if (pairing->layouts.count < MAX_LAYOUTS)
        LIST_PUSH(arena, &pairing->layouts, (LayoutExample){input, answer});
}

static bool take_pair(Pairing *pairing, Candidate *input, const PathPlaces *answers) {
    Case *item = case_of(pairing, input);
    if (item && item->answer.text.data)
        return check_own_answer(pairing, input, item, answers);
    if (!item && !may_be_new_case(pairing, input))
        return true;
    Candidate *answer = &pairing->candidates.items[answers->items[0]];
    if (answers->count > 1)
        return fail_two_answers(pairing, input, answer->file->path,
                                pairing->candidates.items[answers->items[1]].file->path);
    /* An answer in JSON was taken for an input. */
    if (case_of(pairing, answer))
        case_of(pairing, answer)->name = NULL;
    answer->is_taken = true;
    note_layout(pairing, input->name, answer->name);
    return item ? case_search_load_answer(pairing->search, answer->file->path, item)
                : add_case(pairing, input, answer->file->path, true);
}

static bool take_pairs(Pairing *pairing) {
    Arena *arena = pairing->search->arena;
    Strings names = {0};
    EACH_LISTED (Candidate, file, pairing->candidates)
        LIST_PUSH(arena, &names, file->name);
    const PathPlaces *found = pairing_find(&names, arena);
    for (size_t i = 0; i < pairing->candidates.count; i++) {
        PathPlaces answers = {0};
        for (int of_programs = 0; of_programs < 2 && !answers.count; of_programs++)
            EACH_LISTED (size_t, place, found[i])
                if (pairing->candidates.items[*place].is_of_program == of_programs &&
                    file_exists(pairing->candidates.items[*place].file->path))
                    LIST_PUSH(arena, &answers, *place);
        if (answers.count && !take_pair(pairing, &pairing->candidates.items[i], &answers))
            return false;
    }
    return true;
}

/* By the layout whose example shares the longest start with it; NULL if it fits none. */
static const char *place_for_answer(const Pairing *pairing, const Candidate *input) {
    Arena *arena = pairing->search->arena;
    const char *best = NULL;
    size_t most_shared = 0;
    EACH_LISTED (LayoutExample, known, pairing->layouts) {
        const char *answer = pairing_answer_like(input->name, known->input, known->answer, arena);
        size_t shared = 0;
        while (known->input[shared] && known->input[shared] == input->name[shared])
            shared++;
        if (answer && (!best || shared > most_shared)) {
            best = answer;
            most_shared = shared;
        }
    }
    const char *path = input->file->path;
    const char *inner = path_join(arena, input->file->folder->prefix, input->file->name);
    return best ? arena_printf(arena, "%.*s%s", (int)(strlen(path) - strlen(inner)), path, best) : NULL;
}

static bool take_lone_input(Pairing *pairing, Candidate *input) {
    Case *item = case_of(pairing, input);
    const char *answer =
        input->is_taken || (item && item->answer.text.data) ? NULL : place_for_answer(pairing, input);
    if (answer && item)
        item->answer.path = answer;
    return !answer || item || strncasecmp(input->stem, "readme", strlen("readme")) == 0 ||
           !may_be_new_case(pairing, input) || add_case(pairing, input, answer, false);
}

/* What has the name of a new case, such as its NAME.stderr, is no longer loose. */
static void settle(Pairing *pairing) {
    CaseSearch *search = pairing->search;
    bool *is_case = ARENA_NEW(search->arena, bool, pairing->case_names.texts.count);
    EACH_LISTED (Candidate, file, pairing->candidates)
        is_case[file->namesake] |= file->is_taken;
    EACH_LISTED (Candidate, file, pairing->candidates)
        file->file->is_loose &= !is_case[file->namesake];
    Suite *suite = search->suite;
    size_t kept = 0;
    for (size_t i = 0; i < suite->cases.count; i++)
        if (suite->cases.items[i].name)
            suite->cases.items[kept++] = suite->cases.items[i];
    suite->cases.count = kept;
}

static bool add_pairs(CaseSearch *search, bool takes_programs) {
    Pairing pairing = {search, .cases_by_name = search->suite->cases.count};
    EACH_LISTED (Case, item, search->suite->cases) {
        distinct_place(&pairing.case_names, search->arena, text_of(item->name));
        pairing.has_inputs_by_name |= item->answer.text.data && file_exists(item->input.path);
    }
    list_candidates(&pairing, takes_programs);
    bool ok = take_pairs(&pairing);
    for (size_t i = 0; ok && i < pairing.candidates.count; i++)
        ok = take_lone_input(&pairing, &pairing.candidates.items[i]);
    settle(&pairing);
    return ok;
}

/* A folder with sources may be a student's. But if there are no other cases, those are only its scripts. */
bool case_pairs_add(CaseSearch *search) {
    return add_pairs(search, false) && (search->suite->cases.count || add_pairs(search, true));
}
