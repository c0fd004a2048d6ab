/* `judge show`: the statement that a student gets, which for a folder is the instructor's own file. */
#include "judge/cli/source.h"
#include "judge/exercise/handout/statement.h"
#include "judge/support/embedded.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "judge/variant/case.h"

static const Option print_edition_option = {
    "print-edition", NULL, "Print the board and cards as a file for --edition (monopoly, matador).", 0};

static Status show_file(Arguments *arguments, const ExerciseSource *source, const char *path) {
    const char *folder = source->folder;
    Arena *arena = &arguments->arena;
    Text text;
    if (!path)
        arguments_fail(arguments, "%s has no statement; write it in %s", file_label(arena, folder),
                       file_label(arena, path_join(arena, folder, "README.md")));
    else if (text_ends_with(text_of(path), ".pdf"))
        arguments_fail(arguments, "the statement is not text; open %s", file_label(arena, path));
    if (arguments->failed || !statement_read(path, source->package, arena, &text, &arguments->error))
        return arguments_error(arguments);
    Buffer out = {0};
    buffer_append(&out, text_without_bom(text));
    return arguments_finish(arguments, &out, STATUS_OK);
}

static Status show_assignment(Arguments *arguments, const ExerciseSource *whole) {
    Arena *arena = &arguments->arena;
    Buffer out = {0};
    for (size_t i = 0; i <= whole->manifest.problems.count && !arguments->failed; i++) {
        const ExerciseSource *source = i ? &whole->problems[i - 1] : whole;
        const char *path = statement_find(source->folder, arena);
        Text text = text_of("");
        if (i)
            buffer_printf(&out, "%s== %s ==\n\n", out.length ? "\n" : "",
                          whole->manifest.problems.items[i - 1].name);
        if (path && text_ends_with(text_of(path), ".pdf"))
            buffer_printf(&out, "See %s.\n", file_label(arena, path));
        else if (path)
            arguments->failed = !statement_read(path, source->package, arena, &text, &arguments->error);
        else if (source->variant)
            variant_put_statement(source->variant, &out);
        buffer_append(&out, text_without_bom(text));
    }
    if (!arguments->failed)
        return arguments_finish(arguments, &out, STATUS_OK);
    buffer_release(&out);
    return arguments_error(arguments);
}

static Status show(Arguments *arguments) {
    ExerciseSource source;
    if (!source_find(arguments, arguments->operands.items[0], &source))
        return arguments_error(arguments);
    source_needs_variant(arguments, &source, (const Option *const[]){&print_edition_option, NULL});
    if (source.manifest.problems.count)
        return show_assignment(arguments, &source);
    const char *statement = source.folder ? statement_find(source.folder, &arguments->arena) : NULL;
    const Variant *variant = source.variant;
    if (!variant || (statement && !option_given(arguments, &print_edition_option)))
        return show_file(arguments, &source, statement);
    option_needs(arguments, &print_edition_option, variant->edition_file, variant);
    if (arguments->failed)
        return arguments_error(arguments);
    Buffer out = {0};
    if (option_given(arguments, &print_edition_option))
        buffer_append(&out, embedded_required(variant->edition_file));
    else
        variant_put_statement(variant, &out);
    return arguments_finish(arguments, &out, STATUS_OK);
}

const Command show_command = {
    .name = "show",
    .summary = "Print an exercise's statement: rules, input, output and examples.",
    .usage = "show EXERCISE [--print-edition]",
    .example = "judge show lotto > handout.md",
    .options = (const Option *const[]){&print_edition_option, NULL},
    .min_operands = 1,
    .max_operands = 1,
    .run = show,
};
