/* Typed values from the options that were given. One from a file carries its line, so one reader gives the right
 * message for a flag and for a key. */
#include "judge/support/option.h"

#include "judge/support/names.h"
#include "judge/support/number.h"
#include "judge/support/text.h"

#include <strings.h>
#include <sys/random.h>

const GivenOption *given_last(const GivenOptions *options, const Option *option) {
    for (size_t i = options->count; i--;)
        if (options->items[i].option == option)
            return &options->items[i];
    return NULL;
}

const char *given_text(const GivenOptions *options, const Option *option) {
    const GivenOption *given = given_last(options, option);
    return given ? given->value : NULL;
}

bool given_has(const GivenOptions *options, const Option *option) {
    return given_last(options, option) != NULL;
}

bool given_as_flag(const GivenOptions *options, const Option *option) {
    const GivenOption *given = given_last(options, option);
    return given && !given->origin;
}

GivenOptions given_all(const GivenOptions *options, const Option *option, Arena *arena) {
    GivenOptions all = {0};
    for (size_t i = 0; i < options->count; i++)
        if (options->items[i].option == option)
            LIST_PUSH(arena, &all, options->items[i]);
    return all;
}

Strings given_values(const GivenOptions *options, const Option *option, Arena *arena) {
    Strings values = {0};
    for (size_t i = 0; i < options->count; i++)
        if (options->items[i].option == option)
            LIST_PUSH(arena, &values, options->items[i].value);
    return values;
}

GivenOptions given_with(const GivenOptions *options, const Option *option, const char *value, Arena *arena) {
    GivenOptions changed = {0};
    for (size_t i = 0; i < options->count; i++)
        if (options->items[i].option != option)
            LIST_PUSH(arena, &changed, options->items[i]);
    if (value)
        LIST_PUSH(arena, &changed, (GivenOption){.option = option, .value = value});
    return changed;
}

const char *given_label(const GivenOption *given, Arena *arena) {
    return given->origin ? given->origin : arena_printf(arena, "--%s", given->option->name);
}

bool given_expected(const GivenOption *given, const char *wanted, Error *error) {
    Arena arena = {0};
    fail(error, STATUS_INVALID, "%s: expected %s, found %s", given_label(given, &arena), wanted,
         text_quoted(&arena, text_of(given->value)));
    arena_release(&arena);
    return false;
}

bool given_int(const GivenOption *given, int64_t low, int64_t high, int64_t *number, Error *error) {
    if (!given)
        return true;
    int64_t read;
    if (number_read(text_of(given->value), &read) && read >= low && read <= high) {
        *number = read;
        return true;
    }
    Arena arena = {0};
    given_expected(given, number_range(&arena, low, high), error);
    arena_release(&arena);
    return false;
}

bool given_choice(const GivenOption *given, const char *const *choices, size_t count, size_t *index, Error *error) {
    if (!given)
        return true;
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(given->value, choices[i]) == 0) {
            *index = i;
            return true;
        }
    Arena arena = {0};
    const Text typed = text_of(given->value);
    fail(error, STATUS_INVALID, "%s: unknown value %s; %s", given_label(given, &arena), text_quoted(&arena, typed),
         choices_hint(&arena, typed, choices, count));
    arena_release(&arena);
    return false;
}

bool given_seed(const GivenOption *given, uint64_t *seed, Error *error) {
    if (given)
        return number_read_unsigned(text_of(given->value), seed) ||
               given_expected(given, "a whole number from 0 to 2^64 - 1", error);
    if (getrandom(seed, sizeof *seed, 0) != sizeof *seed)
        die("the system has no random numbers; give --seed");
    *seed %= NEW_SEEDS_BELOW;
    return true;
}

bool given_exclude(const GivenOptions *options, const Option *one, const Option *other, Error *error) {
    if (!given_has(options, one) || !given_has(options, other))
        return true;
    Arena arena = {0};
    fail(error, STATUS_INVALID, "%s and %s%s cannot be used together",
         given_label(given_last(options, one), &arena), given_as_flag(options, other) ? "--" : "", other->name);
    arena_release(&arena);
    return false;
}

bool given_refuse(const GivenOptions *options, const Option *const *unfit, const char *reason, Arena *arena,
                  Error *error) {
    for (; *unfit; unfit++)
        if (given_has(options, *unfit))
            return fail(error, STATUS_INVALID, "%s %s", given_label(given_last(options, *unfit), arena), reason);
    return true;
}
