/* Finds the game for `play` and `simulate`. The choices in an error come from the registry. */
#include "judge/cli/table_options.h"

#include "judge/cli/registry.h"
#include "judge/cli/source.h"

const Option players_option = {"players", "LIST",
                               "Separated by commas. aggressive, conservative, cautious and random are bots.", 0};
const Option short_option = {"short", NULL, "Use the edition's short game.", 0};

static bool allows(const Variant *variant, TableUse use) {
    return use == USE_PLAY ? variant->play != NULL : variant->simulate != NULL;
}

const Variant *table_variant(Arguments *arguments, TableUse use) {
    ExerciseSource source;
    const bool found = source_find(arguments, arguments->operands.items[0], &source);
    const Variant *variant = source.variant;
    if (!found || (variant && allows(variant, use)))
        return found ? variant : NULL;
    Buffer names = {0};
    for (size_t i = 0; registry_at(i); i++)
        if (allows(registry_at(i), use))
            buffer_printf(&names, "%s%s", names.length ? " or " : "", registry_at(i)->name);
    arguments_fail(arguments, "%s cannot be %s; choose %s", variant ? variant->name : "a folder of cases",
                   use == USE_PLAY ? "played" : "simulated", buffer_finish(&names, &arguments->arena));
    return NULL;
}
