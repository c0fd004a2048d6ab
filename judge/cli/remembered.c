/* Brings back the flags that results were graded with. How long one lasts follows from what it affects:
 *
 *   --hide and --adjust    for the class, until --forget names them
 *   the score              for each student, until another value is given
 *   runs and marks         for a run of some of the students; a run of them all sets these anew */
#include "judge/cli/remembered.h"

#include "judge/cli/course_options.h"
#include "judge/program/tools/shell.h"
#include "judge/store/evident_flags.h"
#include "judge/support/names.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

const Option forget_option = {"forget", "NAME",
                              "Drop a flag that --results remembers, such as hide. May be repeated.", 0};

typedef LIST_OF(const StoredFlags *) FlagLists;

/* NULL unless a results file may bring back a flag of this name. */
static const Option *option_named(const char *name) {
    if (strcmp(name, adjust_option.name) == 0)
        return &adjust_option;
    const ExerciseSetting *setting = setting_named(name);
    return setting && setting->traits & FOR_GRADE && !(setting->traits & IS_FOR_ONE_RUN) ? &setting->option : NULL;
}

static bool lasts_until_forgotten(const Option *option) {
    return option == SETTING(HIDE) || option == &adjust_option;
}

void remembered_check_forgotten(Arguments *arguments) {
    Arena *arena = &arguments->arena;
    Strings known = {0};
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (option_named(exercise_settings[i].option.name))
            LIST_PUSH(arena, &known, exercise_settings[i].option.name);
    LIST_PUSH(arena, &known, adjust_option.name);
    const Strings names = option_values(arguments, &forget_option);
    for (size_t i = 0; i < names.count; i++)
        if (!option_named(names.items[i]))
            arguments_fail(arguments, "--forget: no flag called %s is remembered; %s",
                           text_quoted(arena, text_of(names.items[i])),
                           choices_hint(arena, text_of(names.items[i]), known.items, known.count));
}

static bool is_among(const GivenOptions *options, const Option *option, const char *value) {
    for (size_t i = 0; i < options->count; i++)
        if (options->items[i].option == option && (!value || strcmp(options->items[i].value, value) == 0))
            return true;
    return false;
}

static bool has_flag(const StoredFlags *flags, const char *name, const char *value) {
    for (size_t i = 0; i < flags->count; i++)
        if (strcmp(flags->items[i].name, name) == 0 && strcmp(flags->items[i].value, value) == 0)
            return true;
    return false;
}

/* For StoredFlag.over. */
static const char *said_by_exercise(const Memory *memory, const Option *option) {
    Arena *arena = &memory->arguments->arena;
    const GivenOptions *settings = &memory->source->manifest.settings;
    const ExerciseSetting *setting = setting_of(option);
    const char *said = NULL;
    for (size_t i = 0; setting && i < settings->count; i++) {
        const char *value = settings->items[i].value;
        if (settings->items[i].option != option)
            continue;
        value = setting->type == TYPE_PATH ? path_last_part(arena, value) : value;
        said = said ? arena_printf(arena, "%s\n%s", said, value) : value;
    }
    return said ? result_input(arena, text_of(said)) : NULL;
}

static bool still_holds(const Memory *memory, const Option *option, const StoredFlag *flag) {
    if (is_among(&memory->flags, &forget_option, option->name))
        return false;
    if (option == SETTING(HIDE))
        return !is_among(&memory->flags, option, flag->value) &&
               !is_among(&memory->source->manifest.settings, option, flag->value);
    const char *said = said_by_exercise(memory, option);
    return !is_among(&memory->flags, option, NULL) && (said && flag->over ? strcmp(said, flag->over) == 0 : !said);
}

static void note_recalled(Memory *memory, const GivenOption *given) {
    Arena *arena = &memory->arguments->arena;
    const char *value = text_shown(arena, text_of(shell_quote(arena, given->value)), SHOW_ONE_LINE, SIZE_MAX);
    const char *words = arena_printf(arena, "--%s%s%s", given->option->name, given->option->value ? " " : "",
                                     given->option->value ? value : "");
    if (!strings_contain(&memory->recalled, words))
        LIST_PUSH(arena, &memory->recalled, words);
}

/* Leaves in the arguments the run's flags, those of `stored` that still hold, and the exercise's files. Returns all
 * but the last. */
static GivenOptions give(Memory *memory, const StoredFlags *stored) {
    Arguments *arguments = memory->arguments;
    Arena *arena = &arguments->arena;
    GivenOptions recalled = {0};
    for (const StoredFlag *flag = stored->items; flag && flag < stored->items + stored->count; flag++) {
        const Option *option = option_named(flag->name);
        if (option && still_holds(memory, option, flag))
            LIST_PUSH(
                arena, &recalled,
                (GivenOption){option, flag->value, arena_printf(arena, "%s: --%s", memory->label, flag->name)});
    }
    arguments->given = memory->flags;
    settings_add(arguments, &recalled);
    const GivenOptions flags = arguments->given;
    for (size_t i = 0; i < flags.count - memory->flags.count; i++)
        note_recalled(memory, &flags.items[i]);
    source_add_settings(arguments, memory->source);
    return flags;
}

static const StoredFlags *flags_of(const Result *result, Arena *arena) {
    return result->flags ? result->flags : flags_evident_in(result, arena);
}

static void add_lasting(const Memory *memory, const StoredGrades *history, StoredFlags *found) {
    Arena *arena = &memory->arguments->arena;
    StoredFlags hidden = {0};
    const StoredFlag *adjustments = NULL;
    for (size_t i = 0; i < memory->lines.count; i++) {
        if (grades_kept_over(history, &memory->lines.items[i]))
            continue;
        const StoredFlags *flags = flags_of(&memory->lines.items[i], arena);
        if (has_flag(flags, forget_option.name, SETTING(HIDE)->name))
            hidden.count = 0;
        if (has_flag(flags, forget_option.name, adjust_option.name))
            adjustments = NULL;
        for (const StoredFlag *flag = flags->items; flag && flag < flags->items + flags->count; flag++)
            if (option_named(flag->name) == &adjust_option)
                adjustments = flag;
            else if (option_named(flag->name) == SETTING(HIDE) && !has_flag(&hidden, flag->name, flag->value))
                LIST_PUSH(arena, &hidden, *flag);
    }
    for (size_t i = 0; i < hidden.count; i++)
        LIST_PUSH(arena, found, hidden.items[i]);
    if (adjustments)
        LIST_PUSH(arena, found, *adjustments);
}

/* Adds the flags with one of these effects, and none of the `barred` traits, that more than half of `lists` have.
 */
static void add_usual(const FlagLists *lists, SettingEffects effects, SettingTraits barred, StoredFlags *found,
                      Arena *arena) {
    StoredFlags seen = {0};
    for (size_t i = 0; i < lists->count; i++)
        for (size_t j = 0; j < lists->items[i]->count; j++) {
            const StoredFlag *flag = &lists->items[i]->items[j];
            const ExerciseSetting *setting = setting_named(flag->name);
            if (!setting || !(setting->effects & effects) || setting->traits & barred ||
                lasts_until_forgotten(&setting->option) || has_flag(&seen, flag->name, flag->value))
                continue;
            LIST_PUSH(arena, &seen, *flag);
            size_t having = 0;
            for (size_t k = i; k < lists->count; k++)
                having += has_flag(lists->items[k], flag->name, flag->value);
            if (2 * having > lists->count)
                LIST_PUSH(arena, found, *flag);
        }
}

static FlagLists flags_of_class(const Grading *grading, Arena *arena) {
    FlagLists lists = {0};
    for (size_t i = 0; i < grading->history.count; i++)
        LIST_PUSH(arena, &lists, flags_of(grading->history.items[i].result, arena));
    return lists;
}

/* NULL for a submission that is new. */
static const StoredFlags *flags_of_submission(const Grading *grading, const Submission *submission, Arena *arena) {
    const StoredGrade *stored = grades_find(&grading->history, grading->identity.name, submission->name);
    return stored ? flags_of(stored->result, arena) : NULL;
}

/* Students who are graded again run as they did, and new ones as the class did. */
static void add_those_of_part(const Grading *grading, StoredFlags *found, Arena *arena) {
    FlagLists again = {0};
    for (size_t i = 0; i < grading->submissions.count; i++) {
        const StoredFlags *flags = flags_of_submission(grading, &grading->submissions.items[i], arena);
        if (flags)
            LIST_PUSH(arena, &again, flags);
    }
    if (again.count == grading->history.count)
        return;
    const FlagLists usual = again.count ? again : flags_of_class(grading, arena);
    add_usual(&usual, AFFECTS_RESULT, again.count ? 0 : PER_SUBMISSION, found, arena);
}

/* A results file may come from anywhere, so it starts nothing that would run unconfined. */
static void check_recalled(const Memory *memory, const GivenOption *given) {
    Arguments *arguments = memory->arguments;
    const ExerciseSetting *setting = setting_of(given->option);
    const bool is_missing =
        (!setting || setting->type == TYPE_PATH) && !file_exists(given->value) && !folder_exists(given->value);
    if (given->option == SETTING(CHECKER) || is_missing)
        arguments_fail(arguments, "%s was graded with --%s %s%s; give that flag again, or --forget %s",
                       memory->label, given->option->name, text_quoted(&arguments->arena, text_of(given->value)),
                       is_missing ? ", which is not there now" : "", given->option->name);
}

bool remembered_recall(Memory *memory, const Grading *grading) {
    Arguments *arguments = memory->arguments;
    for (size_t i = 0; i < arguments->given.count; i++)
        if (!arguments->given.items[i].origin)
            LIST_PUSH(&arguments->arena, &memory->flags, arguments->given.items[i]);
    StoredFlags found = {0};
    add_lasting(memory, &grading->history, &found);
    add_those_of_part(grading, &found, &arguments->arena);
    const size_t typed = memory->flags.count;
    memory->flags = give(memory, &found);
    for (size_t i = 0; i < memory->flags.count - typed; i++) {
        check_recalled(memory, &memory->flags.items[i]);
        if (memory->flags.items[i].option == SETTING(HIDE))
            LIST_PUSH(&arguments->arena, &memory->hide_globs, memory->flags.items[i].value);
    }
    return memory->flags.count > typed;
}

static bool is_replaced_later(const GivenOptions *flags, size_t at) {
    const GivenOption *given = &flags->items[at];
    const ExerciseSetting *setting = setting_of(given->option);
    const GivenOptions later = {.items = flags->items + at + 1, .count = flags->count - at - 1};
    return is_among(&later, given->option, setting && !(setting->traits & IS_LIST) ? NULL : given->value);
}

static StoredFlags to_store(const Memory *memory, const GivenOptions *flags) {
    Arena *arena = &memory->arguments->arena;
    StoredFlags stored = {0};
    for (size_t i = 0; i < flags->count; i++) {
        const Option *option = flags->items[i].option;
        const ExerciseSetting *setting = setting_of(option);
        const char *value = flags->items[i].value;
        const bool lifts = option == &forget_option && lasts_until_forgotten(option_named(value));
        if (option == &adjust_option || (setting && setting->type == TYPE_PATH))
            value = file_exists(value) || folder_exists(value) ? path_resolve(arena, value) : NULL;
        if (value && (lifts || option_named(option->name)) && !is_replaced_later(flags, i))
            LIST_PUSH(
                arena, &stored,
                (StoredFlag){option->name, result_input(arena, text_of(value)), said_by_exercise(memory, option)});
    }
    return stored;
}

static const OwnTerms *terms_with(Memory *memory, const StoredFlags *stored) {
    Arguments *arguments = memory->arguments;
    const GivenOptions flags = give(memory, stored);
    OwnTerms *terms = ARENA_NEW(&arguments->arena, OwnTerms, 1);
    *terms = (OwnTerms){.flags = to_store(memory, &flags),
                        .scoring = settings_scoring(arguments, false),
                        .late_penalty = setting_number_or(arguments, SETTING_LATE_PENALTY, 0),
                        .due = course_options_due(arguments)};
    return terms;
}

/* Lines from before 1.2.0 have the days that a student was late, and not the deadline that a new download needs. */
static void check_deadline_known(const Memory *memory, const Grading *grading, const Submission *submission) {
    const StoredGrade *stored = grades_find(&grading->history, grading->identity.name, submission->name);
    const Result *grade = stored ? stored->result : NULL;
    if (grade && !grade->flags && grade->student.sent && grade->student.late_days && submission->student.id &&
        submission->terms->late_penalty > 0 && !submission->terms->due)
        arguments_fail(memory->arguments,
                       "%s was late by a deadline that %s does not have; give --due again, or --late-penalty 0",
                       submission->name, memory->label);
}

bool remembered_settle_terms(Memory *memory, Grading *grading) {
    Arguments *arguments = memory->arguments;
    Arena *arena = &arguments->arena;
    const GivenOptions of_run = arguments->given;
    const FlagLists class = flags_of_class(grading, arena);
    const OwnTerms *of_newcomers = NULL;
    for (size_t i = 0; i < grading->submissions.count; i++) {
        Submission *submission = &grading->submissions.items[i];
        const StoredFlags *own = flags_of_submission(grading, submission, arena);
        StoredFlags scoring = {0};
        if (own || !of_newcomers)
            add_usual(own ? &(FlagLists){.items = &own, .count = 1} : &class, AFFECTS_SCORE, 0, &scoring, arena);
        if (!own && !of_newcomers)
            of_newcomers = terms_with(memory, &scoring);
        submission->terms = own ? terms_with(memory, &scoring) : of_newcomers;
        check_deadline_known(memory, grading, submission);
    }
    arguments->given = of_run;
    if (memory->recalled.count && !arguments->failed)
        console_note("remembered from %s: %s; --forget NAME drops one", memory->label,
                     result_names_listed(arena, &memory->recalled));
    return !arguments->failed;
}

void remembered_note_adjustments(const Arguments *arguments, const Results *results) {
    for (size_t i = 0; !option_given(arguments, &adjust_option) && i < results->count; i++)
        for (size_t j = 0; results->items[i].flags && j < results->items[i].flags->count; j++)
            if (option_named(results->items[i].flags->items[j].name) == &adjust_option) {
                console_note("these were graded with --adjust; without it, this report has no adjustments");
                return;
            }
}
