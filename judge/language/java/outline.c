/* One pass over the braces, the declarations of types and the main methods. */
#include "judge/language/java/outline.h"

/* Far more classes around a main method than anybody writes. */
enum { MAX_MAIN_DEPTH = 16 };

#define NAME "[\\w$\\x80-\\xff]{1,200}+"

static Pattern package_line = {.source = "\\bpackage\\s++(?<name>[\\w.$\\x80-\\xff]++)"};
static Pattern landmark = {.source = "(?<open>\\{)|(?<close>\\})|(?<main>" JAVA_MAIN ")|(?<public>\\bpublic\\b)|"
                                     "(?<![.\\w])(?:class|interface|enum|record(?=\\s++" NAME
                                     "\\s*+[(<]))\\s++(?<type>" NAME ")"};

static const char *nested_name(Arena *arena, const Strings *blocks) {
    Buffer name = {0};
    for (size_t i = 0; i < blocks->count; i++)
        if (blocks->items[i])
            buffer_printf(&name, "%s%s", name.length ? "$" : "", blocks->items[i]);
    return buffer_finish(&name, arena);
}

JavaOutline java_outline(Arena *arena, Text code) {
    JavaOutline outline = {0};
    Match package;
    if (pattern_find(&package_line, code, 0, &package))
        outline.package = text_copy(arena, match_group(&package, "name")).data;
    Strings blocks = {0}; /* those now open: a type's name, or NULL for any other */
    const char *declared = NULL;
    bool is_public = false, is_balanced = true;
    size_t main_depth = MAX_MAIN_DEPTH;
    EACH_MATCH (match, &landmark, code) {
        const Text type = match_group(&match, "type");
        if (type.data) {
            declared = arena_copy(arena, type.data, type.length);
            if (is_public && !outline.public_type)
                outline.public_type = declared;
        } else if (match_group(&match, "open").data) {
            LIST_PUSH(arena, &blocks, declared);
            declared = NULL;
        } else if (match_group(&match, "close").data) {
            is_balanced &= blocks.count > 0;
            blocks.count -= blocks.count > 0;
        } else if (match_group(&match, "main").data && blocks.count < main_depth) {
            outline.main_class = blocks.count ? nested_name(arena, &blocks) : NULL;
            main_depth = blocks.count;
        }
        is_public = !blocks.count && match_group(&match, "public").data;
    }
    outline.is_compact = !main_depth && is_balanced && !blocks.count;
    return outline;
}
