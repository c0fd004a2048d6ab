/* Building Rust as Cargo would, with rustc alone: Cargo.toml gives the edition, and the name of src/lib.rs. */
#include "judge/language/rust.h"

#include "judge/language/interface/edit.h"
#include "judge/language/interface/scan.h"
#include "judge/program/project/mend.h"
#include "judge/support/formats/encoding.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

/* The bits of Project.concessions. */
enum { EDITION_2024 = 1, EDITION_2015 = 2 };

#define VALUE "[ \\t]*+=[ \\t]*+[\"'](?<value>[\\w-]{1,64}+)[\"']"
#define NAME_IN(table)                                                                                             \
    "(?m)^[ \\t]*+\\[" table "\\][^\\n]*+\\n(?:(?![ \\t]*+(?:\\[|name\\b))[^\\n]*+\\n){0,50}+[ \\t]*+name" VALUE

static Pattern edition_key = {.source = "(?m)^[ \\t]*+edition" VALUE};
static Pattern library_name = {.source = NAME_IN("lib")};
static Pattern package_name = {.source = NAME_IN("package")};

typedef struct {
    const char *edition;
    const char *library, *library_name; /* the package's src/lib.rs, if the program uses it; else NULL */
} Crate;

static const char *value_of(Arena *arena, Pattern *key, Text manifest) {
    Match match;
    return pattern_find(key, manifest, 0, &match) ? text_copy(arena, match_group(&match, "value")).data : NULL;
}

static void find_library(const Project *project, const char *folder, Text manifest, Crate *crate) {
    Arena *arena = project->arena;
    const char *path = path_join(arena, folder, "src/lib.rs"), *name = value_of(arena, &library_name, manifest);
    name = name ? name : value_of(arena, &package_name, manifest);
    if (!name || !file_exists(path_join(arena, project->folder, path)))
        return;
    name = text_replace_all(arena, name, "-", "_");
    for (const Source *source = project->sources.items; source < project_end(project); source++)
        if (scan_find_word(source->code, 0, text_of(name)))
            *crate = (Crate){crate->edition, path, name};
}

/* The nearest manifest is the package's. One further up may be a workspace's, which gives it its edition. */
static Crate crate_of(const Project *project) {
    Arena *arena = project->arena;
    Crate crate = {0};
    const char *folder = path_join(arena, ".", project->entry->path);
    for (bool is_nearest = true; !crate.edition && strcmp(folder, ".") != 0;) {
        folder = path_parent(arena, folder);
        Text manifest;
        if (!file_read(arena, arena_printf(arena, "%s/%s/Cargo.toml", project->folder, folder), MAX_SOURCE_BYTES,
                       &manifest, &(Error){0}))
            continue;
        manifest = encoding_to_utf8(arena, manifest, "WINDOWS-1252");
        crate.edition = value_of(arena, &edition_key, manifest);
        if (is_nearest)
            find_library(project, folder, manifest, &crate);
        is_nearest = false;
    }
    return crate;
}

Strings rust_build(const Project *project) {
    static const char with_library[] =
        "rustc -O \"$0\" --crate-type=rlib --crate-name=\"$1\" -o liblibrary.rlib \"$2\" && name=$1 && shift 2 &&\n"
        "exec \"$@\" --extern \"$name=liblibrary.rlib\"";
    const Crate crate = crate_of(project);
    const char *year = crate.edition                         ? crate.edition
                       : project->concessions & EDITION_2024 ? "2024"
                       : project->concessions & EDITION_2015 ? "2015"
                                                             : "2021";
    const char *edition = arena_printf(project->arena, "--edition=%s", year);
    Strings words = {0};
    if (crate.library)
        strings_append(project->arena, &words,
                       WORDS("sh", "-c", with_library, edition, crate.library_name, crate.library));
    strings_append(project->arena, &words,
                   WORDS("rustc", "-O", edition, "--crate-name=main", "-o", NATIVE_PROGRAM,
                         project_word(project, project->entry)));
    return words;
}

/* Without a manifest, rustc's own default is 2015, and the playground's the newest. */
static Pattern other_editions[] = {
    {.source = "allowed in Rust 2024", EDITION_2024},
    {.source = "(?m)^error(?:\\[E078[23]\\]|: use of deprecated `try`|: [^\\n]{0,40}?found (?:reserved )?keyword "
               "`(?:async|await|dyn|try)`)",
     EDITION_2015},
};
static Pattern second_main = {.source = "the name `main` is defined multiple times"};
static Pattern main_name = {.source = "\\bfn\\s++\\Kmain(?=\\s*+\\()"};

/* Only include! brings another file's `main` into the entry point's own module. */
static bool set_a_main_aside(Project *project) {
    for (Source *source = project->sources.items; source < project_end(project); source++) {
        if (source == project->entry || source->language != project->entry->language || !source->has_entry_mark ||
            !strstr(project->entry->text.data, path_last_part(project->arena, source->path)))
            continue;
        source->has_entry_mark = false;
        const char *name = arena_printf(project->arena, "unused_main_%td", source - project->sources.items);
        return edit_matches(project, source, source->code, &main_name, name, &(Error){0});
    }
    return false;
}

bool rust_reconsider(Project *project, Text messages) {
    Match match;
    if (!messages.length)
        return false;
    if (pattern_find(&second_main, messages, 0, &match))
        return set_a_main_aside(project);
    if (project->concessions || crate_of(project).edition || !GRAMMAR_MATCH(other_editions, messages, &match))
        return false;
    project->concessions = (unsigned)match.pattern->meaning;
    return true;
}
