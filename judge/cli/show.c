#include "judge/cli/command.h"
#include "judge/support/embedded.h"
#include "judge/variant/case.h"

static const Option print_edition_option = {
    "print-edition", NULL, "Print the board and cards as a file for --edition (monopoly, matador).", 0};

static Status show(Arguments *arguments) {
    const Variant *variant = arguments_variant(arguments, arguments->operands.items[0]);
    if (!variant)
        return arguments_error(arguments);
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
    .summary = "Print an exercise's statement: rules, input, output and an example.",
    .usage = "show VARIANT [--print-edition]",
    .example = "judge show lotto > handout.md",
    .options = (const Option *const[]){&print_edition_option, NULL},
    .min_operands = 1,
    .max_operands = 1,
    .run = show,
};
