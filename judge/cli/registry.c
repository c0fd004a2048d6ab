#include "judge/cli/registry.h"

__attribute__((weak)) extern const Variant business_house_variant, bankerless_variant, lotto_variant,
    monopoly_variant, matador_variant;

static const Variant *const variants[] = {
    &business_house_variant, &bankerless_variant, &lotto_variant, &monopoly_variant, &matador_variant,
};

const Variant *registry_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(variants); i++)
        if (variants[i] && !index--)
            return variants[i];
    return NULL;
}

const Variant *registry_find(const char *name) {
    for (size_t i = 0; registry_at(i); i++)
        if (strcasecmp(registry_at(i)->name, name) == 0)
            return registry_at(i);
    return NULL;
}
