/* Lays out --help from the tables that the parser reads, so the two cannot drift apart. */
#include "judge/cli/help.h"

#include "judge/cli/parse.h"
#include "judge/support/paragraph.h"
#include "judge/support/text.h"

enum { OPTION_TEXT_COLUMN = 28 };

static void put_paragraph(Buffer *out, const char *text, size_t column) {
    paragraph_finish(&(Paragraph){.out = out, .width = SCREEN_COLUMNS, .indent = column, .column = column},
                     text_of(text));
}

void help_put_row(Buffer *out, const char *name, const char *summary, size_t column) {
    const size_t width = strlen("  ") + strlen(name);
    buffer_printf(out, "  %s", name);
    if (width + 2 > column)
        buffer_printf(out, "\n%*s", (int)column, "");
    else
        buffer_repeat(out, " ", column - width);
    put_paragraph(out, summary, column);
}

/* A setting's default goes before the full stop. */
static const char *help_of(const Option *option, Arena *arena) {
    const ExerciseSetting *setting = setting_of(option);
    if (!setting || !setting->fallback || setting->type == TYPE_SWITCH)
        return option->help;
    return arena_printf(arena, "%.*s (default: %s).", (int)strlen(option->help) - 1, option->help,
                        setting->fallback);
}

static void put_option(Buffer *out, const Option *option, Arena *arena) {
    const char *letter = option->letter ? arena_printf(arena, "-%c, ", option->letter) : "";
    const char *value = option->value ? arena_printf(arena, " %s", option->value) : "";
    help_put_row(out, arena_printf(arena, "%s--%s%s", letter, option->name, value), help_of(option, arena),
                 OPTION_TEXT_COLUMN);
}

/* NULL unless the option opens a group. */
static const char *title_before(const Command *command, const Option *option) {
    for (const OptionGroup *group = command->groups; group && group->first; group++)
        if (group->first == option)
            return group->title;
    return command->groups && option == &colour_option ? "General" : NULL;
}

static void put_options(Buffer *out, const Command *command) {
    Arena arena = {0};
    const OptionList options = command_options(command, &arena);
    for (size_t i = 0; i < options.count; i++) {
        const char *title = title_before(command, options.items[i]);
        if (title || !i)
            buffer_printf(out, "\n%s:\n", title ? title : "Options");
        put_option(out, options.items[i], &arena);
    }
    arena_release(&arena);
}

void help_put_command(Buffer *out, const Command *command) {
    put_paragraph(out, command->summary, 0);
    buffer_put(out, "\nUsage:\n");
    text_put_indented(out, "  judge ", command->usage);
    if (command->details) {
        buffer_put_char(out, '\n');
        put_paragraph(out, command->details, 0);
    }
    put_options(out, command);
    buffer_put(out, "\nExample:\n");
    text_put_indented(out, "  ", command->example);
}
