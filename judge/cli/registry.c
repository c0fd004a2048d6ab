/* The table of variants. A new one is one more row here. */
#include "judge/cli/registry.h"

// clang-format off
#define EACH_VARIANT(ROW) \
    ROW(business_house_variant) \
    ROW(bankerless_variant) \
    ROW(lotto_variant) \
    ROW(monopoly_variant) \
    ROW(matador_variant)
// clang-format on

#define DECLARE(name) extern const Variant name;
#define ADDRESS(name) &(name),

EACH_VARIANT(DECLARE)
static const Variant *const variants[] = {EACH_VARIANT(ADDRESS)};

const Variant *registry_at(size_t index) {
    return index < COUNT_OF(variants) ? variants[index] : NULL;
}

const Variant *registry_find(const char *name) {
    for (size_t i = 0; registry_at(i); i++)
        if (strcasecmp(registry_at(i)->name, name) == 0)
            return registry_at(i);
    return NULL;
}
