/* Each site's names, after Canvas's content_zipper.rb and Moodle's mod/assign/classes/downloader.php. */
#include "judge/course/entry_name.h"

#include "judge/support/grammar.h"

/* Canvas lowers a student's name and takes its spaces out, so LATE is never a part of it. Of a group's name in
 * emoji it leaves nothing, and the underscore then stands for the name. */
static Pattern canvas = {
    .source = "(?s)^(?:(?<name>_)|(?<name>[^ ]+?)_)\?\?(?<late>LATE_)?(?<id>\\d+|anon_[A-Za-z0-9]{5})_"
              "(?:(?<attachment>\\d+)_(?<file>.+)|(?:text|link)\\.html)$"};
static Pattern canvas_again = {.source = "(?s)^(?<name>(?:[^ ]*?_)\?\?\\d+)_(?<id>\\d+)_"
                                         "(?:(?<attachment>\\d+)_(?<file>.+)|(?:text|link)\\.html)$"};
static Pattern moodle = {
    .source = "(?s)^(?<name>.*?)_(?<id>\\d+)_assignsubmission_(?<plugin>[a-z]+)(?:(?:_?/|_)(?<file>.+)?)?$"};
/* Those who are in no group hand in together, and their folder has no number. */
static Pattern moodle_ungrouped = {
    .source = "(?s)^(?<id>(?<name>Default group))_assignsubmission_(?<plugin>[a-z]+)(?:(?:_?/|_)(?<file>.+)?)?$"};
static Pattern blackboard = {
    .source = "(?s)^(?<id>.+?_.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))$"};

static bool read_with(Pattern *pattern, const char *name, EntryName *read) {
    Match match;
    if (pattern_search(pattern, text_of(name), 0, &match) != SEARCH_FOUND)
        return false;
    const Text plugin = match_group(&match, "plugin"), file = match_group(&match, "file");
    const bool is_work = plugin.data ? text_equal(plugin, text_of("file")) : file.data != NULL;
    *read = (EntryName){.id = match_group(&match, "id"),
                        .name = match_group(&match, "name"),
                        .attachment = match_group(&match, "attachment"),
                        .time = match_group(&match, "time"),
                        .file = is_work ? file : (Text){0},
                        .is_late = match_group(&match, "late").data != NULL,
                        .is_work = is_work};
    return true;
}

bool entry_name_read(Layout layout, const char *name, EntryName *read) {
    Pattern *const patterns[LAYOUTS] = {
        [LAYOUT_CANVAS] = &canvas, [LAYOUT_MOODLE] = &moodle, [LAYOUT_BLACKBOARD] = &blackboard};
    if (layout == LAYOUT_MOODLE && read_with(&moodle_ungrouped, name, read))
        return true;
    return patterns[layout] && read_with(patterns[layout], name, read);
}

bool entry_name_read_again(const char *name, EntryName *read) {
    EntryName first;
    return read_with(&canvas, name, &first) && !first.is_late && read_with(&canvas_again, name, read) &&
           read->id.data == first.attachment.data;
}

const char *entry_name_unnumbered(Arena *arena, const char *file) {
    static Pattern numbered = {
        .source = "(?s)^(?<stem>[^.].*?)(?:-[1-9]\\d{0,2}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
                  "(?<ending>(?:\\.[A-Za-z][^.]*)*)$"};
    Match match;
    if (pattern_search(&numbered, text_of(file), 0, &match) != SEARCH_FOUND)
        return NULL;
    const Text stem = match_group(&match, "stem"), ending = match_group(&match, "ending");
    return arena_printf(arena, "%.*s%.*s", TEXT_ARGS(stem), TEXT_ARGS(ending));
}
