/* Keeps a student's sources, and finds the one that a frame means. */
#include "judge/program/places/own_sources.h"

#include "judge/language/table.h"
#include "judge/program/project/entry.h"
#include "judge/support/text.h"

/* Beyond these, a submission holds other people's code. They also bound the work that a stack can cause. */
enum { MOST_FILES = 500, MOST_BYTES = 2 * MAX_SOURCE_BYTES, MOST_FRAMES_COMPARED = 64 };
enum { QUOTED_BYTES = 160, NAME_BYTES = 255 };

/* Compilers count a lone carriage return as the end of a line. */
static Text with_line_feeds(Text text, Arena *arena) {
    char *copy = arena_copy(arena, text.data, text.length);
    for (size_t i = 0; i < text.length; i++)
        if (copy[i] == '\r' && copy[i + 1] != '\n')
            copy[i] = '\n';
    return (Text){copy, text.length};
}

OwnSources own_sources_keep(const Project *project, Arena *arena) {
    OwnSources files = {0};
    size_t bytes = 0;
    for (size_t i = project->included_count; i < project->files.count && files.count < MOST_FILES; i++) {
        const char *path = project->files.items[i];
        const Source *source = project_source_at(project, path);
        const SourceLanguage *language = language_of(NULL, path);
        Text text = source ? source->text : (Text){0};
        if (!source && !((language || languages_have_header(path)) && project_read(project, path, &text)))
            continue;
        if ((bytes += text.length) > MOST_BYTES)
            break;
        const char *name = entry_name(arena, path);
        LIST_PUSH(arena, &files,
                  (OwnSource){arena_string(arena, path), name, with_line_feeds(text, arena), language,
                              strcmp(name, path) != 0,
                              source ? (size_t)(source - project->sources.items) : SIZE_MAX});
    }
    return files;
}

void own_sources_follow(OwnSources *files, const Project *project, Arena *arena) {
    for (OwnSource *file = files->items; file && file < files->items + files->count; file++)
        if (file->source < project->sources.count)
            file->path = arena_string(arena, project->sources.items[file->source].path);
}

/* Java names a file without its folder. A library may have a Stack.java too, in a package of its own. */
static bool is_class_file(const OwnSource *file, const Frame *frame) {
    return text_equal(text_of(basename(file->path)), frame->file) &&
           (!frame->package.length || scan_find_word(file->text, 0, frame->package));
}

OwnLine own_line_of(const OwnSources *files, const Frame *frame) {
    Text path = frame->file;
    while (text_take(&path, "./"))
        continue;
    const OwnSource *found = NULL;
    EACH_LISTED (OwnSource, file, *files) {
        const bool goes_by_class = file->language && file->language->types;
        if (!(goes_by_class ? is_class_file(file, frame) : text_equal(path, text_of(file->path))))
            continue;
        if (found)
            return (OwnLine){0};
        found = file;
    }
    return found && frame->line ? (OwnLine){found, frame->line} : (OwnLine){0};
}

OwnLine own_line_innermost(const OwnSources *files, const Frames *stack) {
    EACH_LISTED (Frame, frame, *stack) {
        const OwnLine line = own_line_of(files, frame);
        if (line.file)
            return line;
    }
    return (OwnLine){0};
}

OwnLine own_lines_commonest(const OwnLine *lines, size_t count, size_t *times) {
    OwnLine commonest = {0};
    *times = 0;
    for (size_t i = 0; i < count; i++) {
        size_t so_far = 0;
        for (size_t earlier = 0; lines[i].file && earlier <= i; earlier++)
            so_far += own_lines_equal(lines[earlier], lines[i]);
        if (so_far > *times) {
            commonest = lines[i];
            *times = so_far;
        }
    }
    return commonest;
}

OwnLine own_line_recurring(const OwnSources *files, const Frames *stack) {
    OwnLine lines[MOST_FRAMES_COMPARED];
    size_t count = 0;
    for (; count < stack->count && count < MOST_FRAMES_COMPARED; count++)
        lines[count] = own_line_of(files, &stack->items[count]);
    return own_lines_commonest(lines, count, &(size_t){0});
}

SourceLine own_line_quoted(OwnLine line, Arena *arena) {
    if (!line.file)
        return (SourceLine){0};
    Text rest = text_without_bom(line.file->text), text = {0};
    for (size_t number = 0; number < line.line; number++)
        if (!text_next_line(&rest, &text))
            return (SourceLine){0};
    const char *spaced =
        text_replace_all(arena, text_shown(arena, text_trim(text), SHOW_LINES, QUOTED_BYTES), "\t", " ");
    return (SourceLine){text_shown(arena, text_of(line.file->name), SHOW_ONE_LINE, NAME_BYTES),
                        line.file->is_notebook ? 0 : line.line, spaced};
}
