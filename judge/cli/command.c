/* Typed values from the options that were given. */
#include "judge/cli/command.h"

#include "judge/cli/parse.h"
#include "judge/cli/registry.h"
#include "judge/support/limits.h"
#include "judge/support/names.h"
#include "judge/support/number.h"
#include "judge/support/system/file.h"
#include "judge/support/system/parallel.h"
#include "judge/support/text.h"
#include "judge/variant/case.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

enum { MAX_JOBS = 256, NEW_SEEDS_BELOW = 1000000000 };

const Option jobs_option = {"jobs", "N", "Work on N cores (default: all). The result is the same for any N.", 'j'};
const Option output_option = {"output", "FILE", "Write to FILE, atomically, instead of standard output.", 'o'};
const Option edition_option = {"edition", "FILE", "Play on another board (monopoly, matador).", 0};
const Option language_option = {"lang", "LANG",
                                "en or da: the language that the game is told in (monopoly, matador).", 0};

bool arguments_fail(Arguments *arguments, const char *format, ...) {
    if (arguments->failed)
        return false;
    arguments->failed = true;
    va_list values;
    va_start(values, format);
    fail(&arguments->error, STATUS_INVALID, "%s", arena_vprintf(&arguments->arena, format, values));
    va_end(values);
    return false;
}

Status arguments_error(const Arguments *arguments) {
    return console_error(&arguments->error);
}

static const GivenOption *last_given(const Arguments *arguments, const Option *option) {
    for (size_t i = arguments->given.count; i--;)
        if (arguments->given.items[i].option == option)
            return &arguments->given.items[i];
    return NULL;
}

const char *option_text(const Arguments *arguments, const Option *option) {
    const GivenOption *given = last_given(arguments, option);
    return given ? given->value : NULL;
}

bool option_typed(const Arguments *arguments, const Option *option) {
    const GivenOption *given = last_given(arguments, option);
    return given && !given->origin;
}

const char *given_label(Arguments *arguments, const GivenOption *given) {
    return given->origin ? given->origin : arena_printf(&arguments->arena, "--%s", given->option->name);
}

const char *option_label(Arguments *arguments, const Option *option) {
    const GivenOption *given = last_given(arguments, option);
    return given_label(arguments, given ? given : &(GivenOption){.option = option});
}

Strings option_values(Arguments *arguments, const Option *option) {
    Strings values = {0};
    for (size_t i = 0; i < arguments->given.count; i++)
        if (arguments->given.items[i].option == option)
            LIST_PUSH(&arguments->arena, &values, arguments->given.items[i].value);
    return values;
}

bool option_given(const Arguments *arguments, const Option *option) {
    return option_text(arguments, option) != NULL;
}

static void fail_expected(Arguments *arguments, const Option *option, const char *wanted, const char *found) {
    arguments_fail(arguments, "%s: expected %s, found %s", option_label(arguments, option), wanted,
                   text_quoted(&arguments->arena, text_of(found)));
}

int64_t option_int(Arguments *arguments, const Option *option, int64_t low, int64_t high, int64_t fallback) {
    const char *text = option_text(arguments, option);
    int64_t number;
    if (text && number_read(text_of(text), &number) && number >= low && number <= high)
        return number;
    if (text)
        fail_expected(arguments, option, number_range(&arguments->arena, low, high), text);
    return fallback;
}

double option_real(Arguments *arguments, const Option *option, double low, double high, double fallback) {
    const char *text = option_text(arguments, option);
    if (!text)
        return fallback;
    char *end;
    const double number = strtod(text, &end);
    if (end != text && !*end && number >= low && number <= high)
        return number;
    fail_expected(arguments, option, arena_printf(&arguments->arena, "a number from %.15g to %.15g", low, high),
                  text);
    return fallback;
}

size_t option_choice(Arguments *arguments, const Option *option, const char *const *choices, size_t count) {
    const char *text = option_text(arguments, option);
    if (!text)
        return 0;
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(text, choices[i]) == 0)
            return i;
    Arena *arena = &arguments->arena;
    return arguments_fail(arguments, "%s: unknown value %s; %s", option_label(arguments, option),
                          text_quoted(arena, text_of(text)), choices_hint(arena, text_of(text), choices, count));
}

Strings option_list(Arguments *arguments, const Option *option) {
    Strings parts = {0};
    const char *text = option_text(arguments, option);
    char *rest = arena_optional_string(&arguments->arena, text);
    for (const char *part; (part = strsep(&rest, ","));) {
        const Text trimmed = text_trim(text_of(part));
        LIST_PUSH(&arguments->arena, &parts, arena_copy(&arguments->arena, trimmed.data, trimmed.length));
    }
    return parts;
}

uint64_t option_seed(Arguments *arguments, const Option *option) {
    const char *text = option_text(arguments, option);
    uint64_t seed;
    if (!text) {
        if (getrandom(&seed, sizeof seed, 0) != sizeof seed)
            die("the system has no random numbers; give --%s", option->name);
        return seed % NEW_SEEDS_BELOW;
    }
    if (!number_read_unsigned(text_of(text), &seed))
        fail_expected(arguments, option, "a whole number from 0 to 2^64 - 1", text);
    return seed;
}

void options_exclude(Arguments *arguments, const Option *one, const Option *other) {
    if (option_given(arguments, one) && option_given(arguments, other))
        arguments_fail(arguments, "%s and %s cannot be used together", option_label(arguments, one),
                       option_typed(arguments, other) ? option_label(arguments, other) : other->name);
}

void option_needs(Arguments *arguments, const Option *option, bool applies, const Variant *variant) {
    if (!applies && option_given(arguments, option))
        arguments_fail(arguments, "--%s does not apply to %s", option->name, variant->name);
}

size_t arguments_jobs(Arguments *arguments) {
    const int64_t given = option_int(arguments, &jobs_option, 1, MAX_JOBS, 0);
    const size_t jobs = given ? (size_t)given : parallel_cores();
    return jobs < MAX_JOBS ? jobs : MAX_JOBS;
}

bool arguments_colour(const Arguments *arguments) {
    const char *when = option_text(arguments, &colour_option), *off = getenv("NO_COLOR");
    if (when && strcasecmp(when, "auto") != 0)
        return strcasecmp(when, "always") == 0;
    return !(off && *off) && !option_given(arguments, &output_option) && isatty(STDOUT_FILENO);
}

const Variant *arguments_variant(Arguments *arguments, const char *name) {
    const Variant *variant = registry_find(name);
    if (variant)
        return variant;
    Arena *arena = &arguments->arena;
    Strings names = {0};
    for (size_t i = 0; registry_at(i); i++)
        LIST_PUSH(arena, &names, registry_at(i)->name);
    arguments_fail(arguments, "unknown variant %s; %s", text_quoted(arena, text_of(name)),
                   choices_hint(arena, text_of(name), names.items, names.count));
    return NULL;
}

const Edition *arguments_edition(Arguments *arguments, const Variant *variant) {
    option_needs(arguments, &edition_option, variant->parse_edition, variant);
    const char *path = option_text(arguments, &edition_option);
    if (!path || !variant->parse_edition || arguments->failed)
        return NULL;
    Text text;
    arguments->failed = !file_read(&arguments->arena, path, MAX_DOCUMENT_BYTES, &text, &arguments->error);
    if (arguments->failed)
        return NULL;
    const char *label = file_label(&arguments->arena, path);
    Buffer warnings = {0};
    const Json root = json_parse(&arguments->arena, text, 1, &warnings, &arguments->error);
    const Edition *edition = json_ok(root) ? variant->parse_edition(root) : NULL;
    console_notes(label, buffer_text(&warnings));
    buffer_release(&warnings);
    if (json_ok(root))
        return edition;
    arguments->failed = true;
    error_locate(&arguments->error, label);
    return NULL;
}

Language arguments_language(Arguments *arguments, const Variant *variant) {
    const Language language =
        (Language)option_choice(arguments, &language_option, language_codes, COUNT_OF(language_codes));
    option_needs(arguments, &language_option, language == LANGUAGE_ENGLISH || (variant->options & TAKES_LANGUAGE),
                 variant);
    return language;
}

MistakeSet arguments_mistakes(Arguments *arguments, const Option *option, const Variant *variant, bool combined) {
    MistakeSet all = 0;
    for (size_t i = 0; i < arguments->given.count; i++) {
        if (arguments->given.items[i].option != option)
            continue;
        MistakeSet set;
        Error error;
        if (!variant_read_mistakes(variant, arguments->given.items[i].value, combined, &set, &error))
            return arguments_fail(arguments, "--%s: %s", option->name, error.message);
        all |= set;
    }
    if (combined && !variant_mistakes_combine(variant, all))
        return arguments_fail(arguments, "--%s: two of these are readings of one rule; choose one", option->name);
    return all;
}

bool arguments_check_writable(Arguments *arguments, const char *path) {
    if (!path || strcmp(path, "-") == 0 || file_exists(path))
        return true;
    if (folder_exists(path))
        errno = EISDIR;
    else if (access(path_parent(&arguments->arena, path), W_OK) == 0)
        return true;
    return fail_errno(&arguments->error, STATUS_BROKEN, "cannot write %s", file_label(&arguments->arena, path));
}

Status arguments_finish(Arguments *arguments, Buffer *out, Status status) {
    Error error;
    if (!console_write_to(option_text(arguments, &output_option), buffer_text(out), &error))
        status = console_error(&error);
    buffer_release(out);
    return status;
}
