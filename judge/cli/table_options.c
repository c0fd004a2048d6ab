#include "judge/cli/table_options.h"

#include "judge/cli/registry.h"

const Option players_option = {"players", "LIST",
                               "Separated by commas. aggressive, conservative, cautious and random are bots.", 0};
const Option short_option = {"short", NULL, "Use the edition's short game.", 0};

static bool allows(const Variant *variant, TableUse use) {
    return use == USE_PLAY ? variant->play != NULL : variant->simulate != NULL;
}

const Variant *table_variant(Arguments *arguments, TableUse use) {
    const Variant *variant = arguments_variant(arguments, arguments->operands.items[0]);
    if (!variant || allows(variant, use))
        return variant;
    Buffer names = {0};
    for (size_t i = 0; registry_at(i); i++)
        if (allows(registry_at(i), use))
            buffer_printf(&names, "%s%s", names.length ? " or " : "", registry_at(i)->name);
    arguments_fail(arguments, "%s cannot be %s; choose %s", variant->name, use == USE_PLAY ? "played" : "simulated",
                   buffer_finish(&names, &arguments->arena));
    return NULL;
}
