/* A student works at the top of the handout. But where two problems ask for files of one name, or have such starter
 * code, each is worked on in its own folder. */
#include "judge/exercise/handout/handout_start.h"

#include "judge/exercise/handout/statement.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "judge/variant/case.h"

#include <strings.h>

static Text read_statement(Draft *draft, const char *path) {
    Buffer own = {0};
    Text text = text_of("");
    if (path)
        draft->failed |= !file_read(draft->arena, path, MAX_CASE_BYTES, &text, draft->error);
    else if (draft->manifest->variant)
        variant_put_statement(draft->exercise->suite.variant, &own);
    return own.length ? buffer_finish_text(&own, draft->arena) : text;
}

/* A package's statement has a folder, and has been added with it. */
void handout_add_statement(Draft *draft, const char *appendix) {
    Arena *arena = draft->arena;
    const char *path = draft->package ? NULL : statement_find(draft->folder, arena);
    if (path && strncasecmp(basename(path), "readme", strlen("readme")) != 0) {
        draft_add(draft, (DraftFile){basename(path), .source = path});
        path = NULL;
    }
    Text text = read_statement(draft, path);
    if (appendix) {
        text = text.length ? text_trim(text_as_clean_file(arena, text)) : text;
        text = text_of(arena_printf(arena, "%.*s%s%s", TEXT_ARGS(text), text.length ? "\n\n" : "", appendix));
    }
    if (text.length)
        draft_add(draft, (DraftFile){path ? basename(path) : "README.md", path, .text = text});
}

static Strings names_of_work(const Draft *draft) {
    Arena *arena = draft->arena;
    const char *starter = path_join(arena, draft->folder, STARTER_FOLDER);
    Strings names = secret_files_under(starter, true, arena);
    for (size_t i = 0; i < names.count; i++)
        names.items[i] += strlen(starter) + 1;
    LIST_APPEND(arena, &names, &draft->exercise->building.asked_files);
    return names;
}

static bool have_names_in_common(const Draft *problems, size_t count) {
    Names names = {0};
    for (size_t i = 0; i < count; i++) {
        const Strings own = names_of_work(&problems[i]);
        for (size_t j = 0; j < own.count; j++) {
            const size_t earlier = names_add(&names, problems->arena, own.items[j], i);
            if (earlier != NO_NAME && earlier != i)
                return true;
        }
    }
    return false;
}

/* Like an included file, it is for everybody, and may well be among the solution's too. */
static void add_starter(Draft *into, const Draft *from) {
    if (from->manifest->root)
        draft_add_tree(into,
                       (DraftFile){"", path_join(into->arena, from->folder, STARTER_FOLDER), .is_included = true});
}

static const char *how_to_check(const Draft *top, const Strings *work) {
    Buffer out = {0};
    const bool has_more = top->visible.count < top->exercise->suite.cases.count;
    buffer_put(&out, "## Checking your work\n\n");
    if (exercise_is_assignment(top->exercise))
        buffer_put(&out, "Each problem has a folder here, with its statement. ");
    if (work->count)
        buffer_printf(&out, "Your work goes in %s. ", strings_join(top->arena, work, ", "));
    if (!top->visible.count) {
        buffer_put(&out, "There are no cases here to try it on.\n");
        return buffer_finish(&out, top->arena);
    }
    buffer_printf(&out, "In this folder, run\n\n    judge grade .%s\n", work->count ? "" : " FILE");
    buffer_put(&out, work->count ? "" : "\nwhere FILE is your program's source file or folder.\n");
    buffer_put(&out, has_more ? "\nYour grade also counts cases that are not in this folder.\n" : "");
    return buffer_finish(&out, top->arena);
}

void handout_add_start(Draft *top, Draft *problems, size_t count) {
    Arena *arena = top->arena;
    const bool are_apart = have_names_in_common(problems, count);
    Strings work = {0};
    LIST_APPEND(arena, &work, &top->exercise->building.asked_files);
    for (size_t i = 0; i < count; i++) {
        const Strings *asked = &problems[i].exercise->building.asked_files;
        for (size_t j = 0; j < asked->count; j++)
            LIST_PUSH(arena, &work, path_join(arena, are_apart ? problems[i].exercise->name : "", asked->items[j]));
    }
    handout_add_statement(top, how_to_check(top, &work));
    add_starter(top, top);
    for (size_t i = 0; i < count; i++)
        add_starter(are_apart ? &problems[i] : top, &problems[i]);
}
