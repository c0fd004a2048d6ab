/* From the names in a download to its students. Each entry gets its owner's id, and the entries are then gathered
 * by id. Where a name alone leaves doubt, the other names and the roster decide: beside leeann_12345_67890_a.py,
 * the file team_2_12346_67891_a.py is 12346's and not 2's, since ids here are longer than that. */
#include "judge/course/roll.h"

#include "judge/course/entry_name.h"
#include "judge/course/site_time.h"
#include "judge/program/project/file_kind.h"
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
    Text owner; /* the rest of what names the student, which two entries with one id must share */
} OwnedEntry;

typedef LIST_OF(OwnedEntry) OwnedEntries;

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

/* Whether the id is the second of the name's three numbers. `is_unlikely` is said of the first. One who
 * has left the course may have a file whose number is the id of one who has not. */
static bool has_later_id(const OwnedEntry *owned, const EntryName *again, bool is_unlikely, const Roster *roster,
                         Arena *arena) {
    const Enrolment *second = roster_find_text(roster, again->id, arena);
    if (roster_find_text(roster, owned->read.id, arena))
        return second && is_unlikely;
    return is_unlikely || (second && is_canvas_form_of(again->name, second->name));
}

/* team_2_12345_67890_main.py is 12345's, but leeann_12345_67890_2_main.py is too. */
static void settle_canvas_names(OwnedEntries *all, const Roster *roster, Arena *arena) {
    enum { USUAL_ID_DIGITS = 4 };
    size_t shortest_id = SIZE_MAX;
    bool has_names = false;
    EntryName again;
    for (OwnedEntry *owned = all->items; owned < all->items + all->count; owned++) {
        if (entry_name_read_again(owned->entry->name, &again))
            continue;
        shortest_id = MIN(shortest_id, owned->read.id.length);
        has_names |= owned->read.name.data != NULL;
    }
    shortest_id = MIN(shortest_id, USUAL_ID_DIGITS);
    for (OwnedEntry *owned = all->items; owned < all->items + all->count; owned++) {
        if (entry_name_read_again(owned->entry->name, &again)) {
            const bool is_unlikely =
                owned->read.id.length + 1 < shortest_id || (has_names && !owned->read.name.data);
            if (has_later_id(owned, &again, is_unlikely, roster, arena))
                owned->read = again;
        }
    }
}

/* Its first line is "Name: Ann Lee (alee)". */
static bool read_receipt(const OwnedEntry *owned, Text *name, Text *id) {
    static Pattern line = {.source =
                               "^[^:\\r\\n]+: *(?<name>[^\\r\\n]*?) *\\((?<id>[^()\\r\\n]+)\\)[ \\r]*(?:\\n|$)"};
    Match match;
    const Text receipt = owned->entry->start, head = owned->read.id;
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

static size_t listed_after(Text title, const OwnedEntries *all, const Roster *roster, Arena *arena) {
    size_t listed = 0;
    for (size_t i = 0; i < all->count; i++) {
        const Text head = all->items[i].read.id;
        if (!has_title(head, title))
            return 0;
        listed += roster_find_text(roster, text_from(head, title.length), arena) != NULL;
    }
    return listed + 1;
}

/* With its last underscore. Both the title and a user name may have more of them, so a receipt says best where one
 * ends; then the roster; and then the longest start that all names share. */
static Text blackboard_title(const OwnedEntries *all, const Roster *roster, Arena *arena) {
    Text name, id, best = {0};
    EACH_LISTED (OwnedEntry, owned, *all)
        if (read_receipt(owned, &name, &id))
            return (Text){owned->read.id.data, owned->read.id.length - id.length};
    size_t most = 1;
    const Text head = all->items[0].read.id;
    for (Text title = {head.data, 1}; title.length < head.length; title.length++) {
        const size_t listed = text_ends_with(title, "_") ? listed_after(title, all, roster, arena) : 0;
        if (listed >= most) {
            most = listed;
            best = title;
        }
    }
    return best;
}

static void settle_blackboard_names(OwnedEntries *all, const Roster *roster, Arena *arena) {
    const Text title = blackboard_title(all, roster, arena);
    for (OwnedEntry *owned = all->items; owned < all->items + all->count; owned++) {
        const Text head = owned->read.id;
        Text name, id;
        if (read_receipt(owned, &name, &id))
            owned->read.name = name;
        const char *last = memrchr(head.data, '_', head.length - 1);
        const size_t cut = title.data && has_title(head, title) ? title.length : (size_t)(last + 1 - head.data);
        owned->owner = (Text){head.data, cut};
        owned->read.id = text_from(head, cut);
    }
}

Text entry_stem(const Entry *entry) {
    return entry->is_folder ? text_of(entry->name) : path_stem(entry->name);
}

/* So ann.pdf is of one student with ann.sh, or with the folder ann. */
static OwnedEntry owned_by_stem(const Entry *entry) {
    const Text stem = entry_stem(entry);
    return (OwnedEntry){entry,
                        {.id = stem, .file = entry->is_folder ? (Text){0} : text_of(entry->name), .is_work = true},
                        .owner = stem};
}

static int compare_owners(const void *left, const void *right) {
    const OwnedEntry *a = left, *b = right;
    const int order = strcmp(a->id, b->id);
    return order ? order : strcmp(a->entry->name, b->entry->name);
}

/* ann.py and ann.java may be two people's, and so may john.doe and john.smith. ann.class goes with ann.java. */
static bool are_several_programs(const OwnedEntry *all, size_t count) {
    size_t programs = 0, maybe_programs = 0;
    for (const OwnedEntry *owned = all; owned < all + count; owned++) {
        const FileKind kind = file_kind_of(owned->entry->name);
        programs += owned->entry->is_folder || kind == FILE_SOURCE || kind == FILE_ARCHIVE;
        maybe_programs += kind == FILE_UNKNOWN || kind == FILE_NOTEBOOK;
    }
    return (programs ? programs : maybe_programs) > 1;
}

static size_t end_of_id(const OwnedEntries *all, size_t first) {
    size_t end = first + 1;
    while (end < all->count && strcmp(all->items[end].id, all->items[first].id) == 0)
        end++;
    return end;
}

/* Such entries keep their endings, as they do when they are named on the command line. */
static void tell_programs_apart(OwnedEntries *all, Arena *arena) {
    for (size_t first = 0, end; first < all->count; first = end) {
        end = end_of_id(all, first);
        if (!are_several_programs(&all->items[first], end - first))
            continue;
        for (OwnedEntry *owned = &all->items[first]; owned < &all->items[end]; owned++)
            owned->id = result_name(arena, text_of(owned->entry->name));
    }
    qsort(all->items, all->count, sizeof(OwnedEntry), compare_owners);
}

static OwnedEntries find_owners(Roll *roll, const Entries *entries, const Roster *roster, Arena *arena) {
    OwnedEntries all = {0};
    for (size_t i = 0; i < entries->count; i++) {
        OwnedEntry owned = {.entry = &entries->items[i]};
        if (roll->layout == LAYOUT_ENTRIES && owned.entry->name[0] != '.')
            LIST_PUSH(arena, &all, owned_by_stem(owned.entry));
        else if (is_of_layout(roll->layout, owned.entry, &owned.read))
            LIST_PUSH(arena, &all, owned);
        else
            LIST_PUSH(arena, &roll->strays, owned.entry->name);
    }
    if (!all.count)
        return all;
    if (roll->layout == LAYOUT_CANVAS)
        settle_canvas_names(&all, roster, arena);
    if (roll->layout == LAYOUT_BLACKBOARD)
        settle_blackboard_names(&all, roster, arena);
    for (OwnedEntry *owned = all.items; owned < all.items + all.count; owned++) {
        owned->id = result_name(arena, owned->read.id);
        owned->owner = owned->owner.data ? owned->owner : owned->read.name;
    }
    qsort(all.items, all.count, sizeof(OwnedEntry), compare_owners);
    if (roll->layout == LAYOUT_ENTRIES)
        tell_programs_apart(&all, arena);
    return all;
}

static bool has_file_named(const HandIn *hand_in, const char *name) {
    for (size_t i = 0; i < hand_in->files.count; i++)
        if (hand_in->files.items[i].name && strcmp(hand_in->files.items[i].name, name) == 0)
            return true;
    return false;
}

static void add_sent_file(HandIn *hand_in, const OwnedEntry *owned, Arena *arena) {
    const char *name = text_copy(arena, owned->read.file).data;
    if (name && (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || has_file_named(hand_in, name)))
        name = owned->entry->name;
    LIST_PUSH(arena, &hand_in->files, (SentFile){owned->entry, name});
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

static HandIn hand_in_of(Roll *roll, const OwnedEntry *all, size_t count, Arena *arena) {
    /* Only Blackboard has attempts, and its names sort by their times. */
    const Text last_time = all[count - 1].read.time;
    HandIn hand_in = {.student = {.id = all->id, .name = all->id, .layout = roll->layout}};
    Student *student = &hand_in.student;
    for (const OwnedEntry *owned = all; owned < all + count; owned++) {
        const EntryName *read = &owned->read;
        if (!text_equal(read->time, last_time)) {
            roll->earlier_attempts += !text_equal(read->time, owned[1].read.time);
            continue;
        }
        if (read->name.length)
            student->name = result_name(arena, read->name);
        if (read->attachment.data)
            offer_attachment(student, read, arena);
        student->late_days |= read->is_late;
        if (read->is_work)
            add_sent_file(&hand_in, owned, arena);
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

static bool check_one_owner(const OwnedEntry *all, size_t count, Arena *arena, Error *error) {
    for (size_t i = 1; i < count; i++)
        if (!text_equal(all[i].owner, all->owner))
            return fail(error, STATUS_INVALID, "%s and %s would both be the student %s; rename or remove one",
                        file_label(arena, all->entry->name), file_label(arena, all[i].entry->name),
                        text_quoted(arena, text_of(all->id)));
    return true;
}

bool roll_of_entries(Roll *roll, const Entries *entries, const Roster *roster, Arena *arena, Error *error) {
    *roll = (Roll){.layout = roll_layout(entries)};
    const OwnedEntries all = find_owners(roll, entries, roster, arena);
    for (size_t first = 0, end; first < all.count; first = end) {
        end = end_of_id(&all, first);
        if (!check_one_owner(&all.items[first], end - first, arena, error))
            return false;
        const HandIn hand_in = hand_in_of(roll, &all.items[first], end - first, arena);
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
