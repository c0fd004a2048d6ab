/* The options that several commands share, and typed values whose errors stick to the arguments. */
#include "judge/cli/command.h"

#include "judge/cli/registry.h"
#include "judge/support/limits.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/system/parallel.h"
#include "judge/support/text.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_JOBS = 256 };

const Option help_option = {"help", NULL, "Show this help.", 'h'};
const Option colour_option = {"color", "WHEN", "auto (on a terminal, unless NO_COLOR is set), always or never.", 0};
const Option jobs_option = {"jobs", "N", "Work on N cores (default: all). The result is the same for any N.", 'j'};
const Option output_option = {"output", "FILE", "Write to FILE, atomically, instead of standard output.", 'o'};
const Option players_option = {"players", "LIST",
                               "Separated by commas. aggressive, conservative, cautious and random are bots.", 0};
const Option short_option = {"short", NULL, "Use the edition's short game.", 0};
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

/* Where the next error goes: only the first is kept. */
#define NEXT_ERROR(arguments) ((arguments)->failed ? &(Error){0} : &(arguments)->error)

int64_t option_int(Arguments *arguments, const Option *option, int64_t low, int64_t high, int64_t fallback) {
    arguments->failed |=
        !given_int(given_last(&arguments->given, option), low, high, &fallback, NEXT_ERROR(arguments));
    return fallback;
}

size_t option_choice(Arguments *arguments, const Option *option, const char *const *choices, size_t count) {
    size_t index = 0;
    arguments->failed |=
        !given_choice(given_last(&arguments->given, option), choices, count, &index, NEXT_ERROR(arguments));
    return index;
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
    uint64_t seed = 0;
    arguments->failed |= !given_seed(given_last(&arguments->given, option), &seed, NEXT_ERROR(arguments));
    return seed;
}

void options_exclude(Arguments *arguments, const Option *one, const Option *other) {
    arguments->failed |= !given_exclude(&arguments->given, one, other, NEXT_ERROR(arguments));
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
