/* Each entry is first claimed for a student, and the claims are then gathered by id. Where a name alone leaves
 * doubt, the other names in the download decide. */
#include "judge/course/roll.h"

#include "judge/course/entry_name.h"
#include "judge/course/site_time.h"
#include "judge/program/project/file_kind.h"
#include "judge/result/result.h"
#include "judge/support/grammar.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

typedef struct {
    const Entry *entry;
    EntryName read;
    const char *id;
    Text owner; /* the rest of what names the student, which two claims for one id must share */
} Claim;

typedef LIST_OF(Claim) Claims;

static bool is_of_layout(Layout layout, const Entry *entry, EntryName *read) {
    if (!entry_name_read(layout, entry->name, read))
        return false;
    return !read->is_work || entry->is_folder == !read->file.data;
}

/* Two numbers in a name prove little: ann_2026_10_main.py and bob_2026_11_main.py are not from Canvas, and nor are
 * cs_101_3_ann.py and cs_101_3_bob.py, since each file there has a number of its own. */
static bool looks_like_canvas(const Entries *entries) {
    size_t fitting = 0;
    bool ids_differ = false, names_differ = false, shares_number = false;
    EntryName first = {0}, read;
    for (size_t i = 0; i < entries->count; i++) {
        if (!is_of_layout(LAYOUT_CANVAS, &entries->items[i], &read))
            continue;
        shares_number |= fitting && read.attachment.data && text_equal(read.attachment, first.attachment);
        first = fitting++ ? first : read;
        ids_differ |= !text_equal(read.id, first.id);
        names_differ |= !text_equal(read.name, first.name);
    }
    return fitting && 2 * fitting >= entries->count && (ids_differ || !(names_differ || shares_number));
}

Layout roll_layout(const Entries *entries) {
    size_t moodle = 0, blackboard = 0;
    for (size_t i = 0; i < entries->count; i++) {
        moodle += is_of_layout(LAYOUT_MOODLE, &entries->items[i], &(EntryName){0});
        blackboard += is_of_layout(LAYOUT_BLACKBOARD, &entries->items[i], &(EntryName){0});
    }
    /* A student may call a file anything, but it is then one among many. */
    const bool is_canvas = looks_like_canvas(entries);
    if (!MAX(moodle, blackboard) || (is_canvas && 2 * MAX(moodle, blackboard) <= entries->count))
        return is_canvas ? LAYOUT_CANVAS : LAYOUT_ENTRIES;
    return moodle > blackboard ? LAYOUT_MOODLE : LAYOUT_BLACKBOARD;
}

static bool is_listed(const Roster *roster, Text id, Arena *arena) {
    return roster && roster_find(roster, text_copy(arena, id).data, arena);
}

/* Canvas keeps a name's letters and digits. Those outside ASCII are passed over, since it lowers them. */
static bool is_canvas_form_of(Text name, const char *full) {
    for (size_t i = 0;; i++, full++) {
        while (i < name.length && !isalnum((uint8_t)name.data[i]))
            i++;
        while (*full && !isalnum((uint8_t)*full))
            full++;
        if (i == name.length || !*full)
            return i == name.length && !*full;
        if (name.data[i] != tolower((uint8_t)*full))
            return false;
    }
}

/* One who has left the course may have a file whose number is the id of one who has not. */
static bool is_second_reading(const Claim *claim, const EntryName *again, bool is_odd, const Roster *roster,
                              Arena *arena) {
    const Enrolment *second = roster ? roster_find(roster, text_copy(arena, again->id).data, arena) : NULL;
    if (is_listed(roster, claim->read.id, arena))
        return second && is_odd;
    return is_odd || (second && is_canvas_form_of(again->name, second->name));
}

/* team_2_12345_67890_main.py is 12345's, but leeann_12345_67890_2_main.py is too. */
static void settle_canvas_names(Claims *claims, const Roster *roster, Arena *arena) {
    enum { USUAL_ID_DIGITS = 4 };
    size_t shortest_id = SIZE_MAX;
    bool has_names = false;
    EntryName again;
    for (Claim *claim = claims->items; claim < claims->items + claims->count; claim++) {
        if (entry_name_read_again(claim->entry->name, &again))
            continue;
        shortest_id = MIN(shortest_id, claim->read.id.length);
        has_names |= claim->read.name.data != NULL;
    }
    shortest_id = MIN(shortest_id, USUAL_ID_DIGITS);
    for (Claim *claim = claims->items; claim < claims->items + claims->count; claim++) {
        if (entry_name_read_again(claim->entry->name, &again)) {
            const bool is_odd = claim->read.id.length + 1 < shortest_id || (has_names && !claim->read.name.data);
            if (is_second_reading(claim, &again, is_odd, roster, arena))
                claim->read = again;
        }
        claim->owner = claim->read.name;
    }
}

/* Its first line is "Name: Ann Lee (alee)". */
static bool read_receipt(const Claim *claim, Text *name, Text *id) {
    static Pattern line = {.source =
                               "^[^:\\r\\n]+: *(?<name>[^\\r\\n]*?) *\\((?<id>[^()\\r\\n]+)\\)[ \\r]*(?:\\n|$)"};
    Match match;
    const Text receipt = claim->entry->start, head = claim->read.id;
    if (!receipt.data || pattern_search(&line, receipt, 0, &match) != SEARCH_FOUND)
        return false;
    *name = match_group(&match, "name");
    *id = match_group(&match, "id");
    if (!head.data || id->length >= head.length)
        return false;
    const Text title = {head.data, head.length - id->length};
    return text_ends_with(title, "_") && text_equal(text_from(head, title.length), *id);
}

static bool has_title(Text head, Text title) {
    return title.length < head.length && text_equal((Text){head.data, title.length}, title);
}

static size_t listed_after(Text title, const Claims *claims, const Roster *roster, Arena *arena) {
    size_t listed = 0;
    for (size_t i = 0; i < claims->count; i++) {
        const Text head = claims->items[i].read.id;
        if (!has_title(head, title))
            return 0;
        listed += is_listed(roster, text_from(head, title.length), arena);
    }
    return listed + 1;
}

/* With its last underscore. Both the title and a user name may have more of them, so a receipt says best where one
 * ends; then the roster; and then the longest start that all names share. */
static Text blackboard_title(const Claims *claims, const Roster *roster, Arena *arena) {
    Text name, id, best = {0};
    for (const Claim *claim = claims->items; claim < claims->items + claims->count; claim++)
        if (read_receipt(claim, &name, &id))
            return (Text){claim->read.id.data, claim->read.id.length - id.length};
    size_t most = 1;
    const Text head = claims->items[0].read.id;
    for (Text title = {head.data, 1}; title.length < head.length; title.length++) {
        const size_t listed = text_ends_with(title, "_") ? listed_after(title, claims, roster, arena) : 0;
        if (listed >= most) {
            most = listed;
            best = title;
        }
    }
    return best;
}

static void settle_blackboard_names(Claims *claims, const Roster *roster, Arena *arena) {
    const Text title = blackboard_title(claims, roster, arena);
    for (Claim *claim = claims->items; claim < claims->items + claims->count; claim++) {
        const Text head = claim->read.id;
        Text name, id;
        if (read_receipt(claim, &name, &id))
            claim->read.name = name;
        const char *last = memrchr(head.data, '_', head.length - 1);
        const size_t cut = title.data && has_title(head, title) ? title.length : (size_t)(last + 1 - head.data);
        claim->owner = (Text){head.data, cut};
        claim->read.id = text_from(head, cut);
    }
}

/* So ann.pdf is of one student with ann.sh, or with the folder ann. */
static Claim claim_by_own_name(const Entry *entry) {
    const Text stem = entry->is_folder ? text_of(entry->name) : path_stem(entry->name);
    return (Claim){entry,
                   {.id = stem, .file = entry->is_folder ? (Text){0} : text_of(entry->name), .is_work = true},
                   .owner = stem};
}

static int compare_claims(const void *left, const void *right) {
    const Claim *a = left, *b = right;
    const int order = strcmp(a->id, b->id);
    return order ? order : strcmp(a->entry->name, b->entry->name);
}

/* ann.py and ann.java may be two people's, and so may john.doe and john.smith. ann.class goes with ann.java. */
static bool are_several_programs(const Claim *claims, size_t count) {
    size_t programs = 0, maybe_programs = 0;
    for (const Claim *claim = claims; claim < claims + count; claim++) {
        const FileKind kind = file_kind_of(claim->entry->name);
        programs += claim->entry->is_folder || kind == FILE_SOURCE || kind == FILE_ARCHIVE;
        maybe_programs += kind == FILE_UNKNOWN || kind == FILE_NOTEBOOK;
    }
    return (programs ? programs : maybe_programs) > 1;
}

static size_t end_of_id(const Claims *claims, size_t first) {
    size_t end = first + 1;
    while (end < claims->count && strcmp(claims->items[end].id, claims->items[first].id) == 0)
        end++;
    return end;
}

/* Such entries keep their endings, as they do when they are named on the command line. */
static void tell_programs_apart(Claims *claims, Arena *arena) {
    for (size_t first = 0, end; first < claims->count; first = end) {
        end = end_of_id(claims, first);
        if (!are_several_programs(&claims->items[first], end - first))
            continue;
        for (Claim *claim = &claims->items[first]; claim < &claims->items[end]; claim++)
            claim->id = result_name(arena, text_of(claim->entry->name));
    }
    qsort(claims->items, claims->count, sizeof(Claim), compare_claims);
}

static Claims claims_of(Roll *roll, const Entries *entries, const Roster *roster, Arena *arena) {
    Claims claims = {0};
    for (size_t i = 0; i < entries->count; i++) {
        Claim claim = {.entry = &entries->items[i]};
        if (roll->layout == LAYOUT_ENTRIES && claim.entry->name[0] != '.')
            LIST_PUSH(arena, &claims, claim_by_own_name(claim.entry));
        else if (is_of_layout(roll->layout, claim.entry, &claim.read))
            LIST_PUSH(arena, &claims, claim);
        else
            LIST_PUSH(arena, &roll->strays, claim.entry->name);
    }
    if (!claims.count)
        return claims;
    if (roll->layout == LAYOUT_CANVAS)
        settle_canvas_names(&claims, roster, arena);
    if (roll->layout == LAYOUT_BLACKBOARD)
        settle_blackboard_names(&claims, roster, arena);
    for (Claim *claim = claims.items; claim < claims.items + claims.count; claim++) {
        claim->id = result_name(arena, claim->read.id);
        claim->owner = roll->layout == LAYOUT_MOODLE ? claim->read.name : claim->owner;
    }
    qsort(claims.items, claims.count, sizeof(Claim), compare_claims);
    if (roll->layout == LAYOUT_ENTRIES)
        tell_programs_apart(&claims, arena);
    return claims;
}

static size_t parts_named(const HandIn *hand_in, const char *name) {
    size_t count = 0;
    for (size_t i = 0; i < hand_in->parts.count; i++)
        count += hand_in->parts.items[i].name && strcmp(hand_in->parts.items[i].name, name) == 0;
    return count;
}

static void add_part(HandIn *hand_in, const Claim *claim, Arena *arena) {
    const char *name = text_copy(arena, claim->read.file).data;
    if (name && (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || parts_named(hand_in, name)))
        name = claim->entry->name;
    LIST_PUSH(arena, &hand_in->parts, (Part){claim->entry, name});
}

/* With the id always, so that a namesake who hands in later changes nobody's name. */
const char *roll_submission_name(const Student *student, Arena *arena) {
    const bool has_number = student->layout == LAYOUT_CANVAS || student->layout == LAYOUT_MOODLE;
    if (!has_number || strcmp(student->name, student->id) == 0)
        return student->id;
    const Text name = text_prefix(text_of(student->name), RESULT_NAME_BYTES / 2);
    return result_name(arena, text_of(arena_printf(arena, "%.*s_%s", TEXT_ARGS(name), student->id)));
}

/* Canvas gives feedback the name of the file whose number it has, and text does not open as report.pdf. */
static void offer_attachment(Student *student, const EntryName *read, Arena *arena) {
    const char *name = result_name(arena, text_suffix(read->file, RESULT_NAME_BYTES / 2));
    if (student->attachment && file_kind_of(student->attachment_name) <= file_kind_of(name))
        return;
    student->attachment = result_name(arena, read->attachment);
    student->attachment_name = name;
}

static HandIn hand_in_of(Roll *roll, const Claim *claims, size_t count, Arena *arena) {
    /* Only Blackboard has attempts, and its names sort by their times. */
    const Text last_time = claims[count - 1].read.time;
    HandIn hand_in = {.student = {.id = claims->id, .name = claims->id, .layout = roll->layout}};
    Student *student = &hand_in.student;
    for (const Claim *claim = claims; claim < claims + count; claim++) {
        const EntryName *read = &claim->read;
        if (!text_equal(read->time, last_time)) {
            roll->earlier_attempts += !text_equal(read->time, claim[1].read.time);
            continue;
        }
        if (read->name.length)
            student->name = result_name(arena, read->name);
        if (read->attachment.data)
            offer_attachment(student, read, arena);
        student->late_days |= read->is_late;
        if (read->is_work)
            add_part(&hand_in, claim, arena);
    }
    if (last_time.data)
        student->sent = site_time_read_sent(arena, text_copy(arena, last_time).data);
    student->is_test = roll->layout == LAYOUT_CANVAS && strcmp(student->name, "studenttest") == 0;
    hand_in.submission = roll_submission_name(student, arena);
    return hand_in;
}

static int compare_hand_ins(const void *left, const void *right) {
    return text_natural_order(((const HandIn *)left)->submission, ((const HandIn *)right)->submission);
}

static bool check_one_owner(const Claim *claims, size_t count, Arena *arena, Error *error) {
    for (size_t i = 1; i < count; i++)
        if (!text_equal(claims[i].owner, claims->owner))
            return fail(error, STATUS_INVALID, "%s and %s would both be the student %s; rename or remove one",
                        file_label(arena, claims->entry->name), file_label(arena, claims[i].entry->name),
                        text_quoted(arena, text_of(claims->id)));
    return true;
}

bool roll_call(Roll *roll, const Entries *entries, const Roster *roster, Arena *arena, Error *error) {
    *roll = (Roll){.layout = roll_layout(entries)};
    const Claims claims = claims_of(roll, entries, roster, arena);
    for (size_t first = 0, end; first < claims.count; first = end) {
        end = end_of_id(&claims, first);
        if (!check_one_owner(&claims.items[first], end - first, arena, error))
            return false;
        const HandIn hand_in = hand_in_of(roll, &claims.items[first], end - first, arena);
        LIST_PUSH(arena, &roll->hand_ins, hand_in);
    }
    if (roll->hand_ins.count)
        qsort(roll->hand_ins.items, roll->hand_ins.count, sizeof(HandIn), compare_hand_ins);
    for (size_t i = 1; i < roll->hand_ins.count; i++)
        if (strcmp(roll->hand_ins.items[i - 1].submission, roll->hand_ins.items[i].submission) == 0)
            return fail(error, STATUS_INVALID, "two students would both be named %s; rename one's files",
                        text_quoted(arena, text_of(roll->hand_ins.items[i].submission)));
    return true;
}
