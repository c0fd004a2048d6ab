/* `judge strengthen`: the cases that a suite lacks, going by the wrong programs that it accepts. */
#include "judge/diagnose/strengthen.h"

#include "judge/calls/calls_file.h"
#include "judge/cli/class_options.h"
#include "judge/cli/source.h"
#include "judge/exercise/cases/golden.h"
#include "judge/grade/examples.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

enum { FORMAT_TEXT, FORMAT_JSONL };
static const char *const format_names[] = {"text", "jsonl"};

static const Option write_option = {"write", "DIR", "Write each case into DIR, with its answer.", 0};
static const Option format_option = {"format", "FORMAT", "text (default) or jsonl.", 0};

static bool read_submissions(Arguments *arguments, const Exercise *exercise, Submissions *submissions) {
    Download download;
    if (!class_add_named(arguments, submissions) ||
        !class_add_download(arguments, exercise->sandbox, &exercise->secrets, NULL, &download, submissions))
        return false;
    class_fetch(arguments, exercise->sandbox, &download, submissions);
    return true;
}

/* NULL if it can be strengthened. */
static const char *objection_to(const Exercise *exercise) {
    if (exercise->marker.has_no_answers)
        return "an exercise of unit tests cannot be strengthened: it has no answers to write";
    if (!exercise->protocol->reads_and_prints)
        return "an interactive problem cannot be strengthened: it has no answers to write";
    if (!exercise->oracle->has_solution)
        return "the exercise has no solution to compare with; name one in " MANIFEST_FILE
               ", as in `solution: solution.py`";
    return suite_has_plain_case(&exercise->suite) ? NULL
                                                  : "new inputs are made for standard input alone, and the "
                                                    "exercise has no case that gets nothing else";
}

static void put_jsonl(Buffer *out, const char *problem, const Proposal *proposal, Arena *arena) {
    json_open_object(out, NULL);
    json_put_optional(out, "problem", problem);
    json_put_string(out, "inputText", result_input(arena, proposal->input));
    json_put_string(out, "expected", result_input(arena, proposal->expected));
    json_open_array(out, "catches");
    for (size_t i = 0; i < proposal->catches.count; i++)
        json_put_string(out, NULL, proposal->catches.items[i]);
    json_close_array(out);
    json_put_bool(out, "checked", proposal->checked);
    json_put_bool(out, "doubtsSolution", proposal->doubts_solution);
    json_close_object(out);
}

static void put_block(Buffer *out, const char *heading, Text text, Arena *arena) {
    buffer_printf(out, "  %s:%s\n", heading, text_trim(text).length ? "" : " nothing");
    if (text_trim(text).length)
        text_put_indented(out, "    ", result_text(arena, text));
}

static void put_proposal(Buffer *out, const Proposal *proposal, size_t number, bool is_of_calls, Arena *arena) {
    buffer_printf(out, "\nCase %zu%s catches %zu:%s%s\n", number, proposal->checked ? "" : " (unchecked)",
                  proposal->catches.count, proposal->catches.count ? " " : "",
                  strings_join(arena, &proposal->catches, ", "));
    if (is_of_calls) {
        text_put_indented(out, "  ",
                          result_text(arena, calls_file_case(proposal->input, proposal->expected, arena)));
    } else {
        put_block(out, "Input", proposal->input, arena);
        put_block(out, "Answer", proposal->expected, arena);
    }
    if (proposal->doubts_solution)
        buffer_put(out,
                   "  Most of the accepted submissions disagree here, so the solution may be the one at fault.\n");
}

static void put_text(Buffer *out, const Strengthening *found, size_t class_size, Arena *arena) {
    const size_t count = found->proposals.count;
    const char *noun = found->accepted == 1 ? "submission" : "submissions";
    if (!found->accepted)
        buffer_printf(out, "The suite accepts none of the %zu, so there is nothing to find.\n", class_size);
    else if (!count)
        buffer_printf(out, "Nothing wrong was found in %zu accepted %s.\n", found->accepted, noun);
    else
        buffer_printf(out, "%zu of %zu accepted %s disagree%s with the solution. %zu new case%s would catch %s.\n",
                      found->caught, found->accepted, noun, found->caught == 1 ? "s" : "", count,
                      plural((int64_t)count), found->caught == 1 ? "it" : "them");
    if (found->without_credit)
        buffer_printf(out,
                      "That counts %zu with the right values in other words, which is WA without --pe-credit.\n",
                      found->without_credit);
    bool checked = true;
    for (size_t i = 0; i < count; i++) {
        put_proposal(out, &found->proposals.items[i], i + 1, found->is_of_calls, arena);
        checked &= found->proposals.items[i].checked;
    }
    if (!checked)
        buffer_printf(
            out,
            "\nAn unchecked input may break the statement, so read it before you add it. %s in " MANIFEST_FILE
            " would check it.\n",
            found->is_of_calls ? "`valid-calls`" : "A validator or an input-pattern");
}

/* They are all checked, or none is. */
static bool write_calls(const Strengthening *found, const char *dir, Arena *arena, Error *error) {
    Buffer cases = {0};
    EACH_LISTED (Proposal, proposal, found->proposals) {
        buffer_put(&cases, cases.length ? "\n" : "");
        buffer_append(&cases, calls_file_case(proposal->input, proposal->expected, arena));
    }
    CaseFile file = {.text = buffer_finish_text(&cases, arena)};
    for (size_t number = 1; !file.path || file_exists(file.path); number++)
        file.path = path_join(arena, dir,
                              arena_printf(arena, "%s-%zu" CALLS_ENDING,
                                           found->proposals.items->checked ? "found" : "unchecked", number));
    return golden_write_new(&file, 1, error);
}

static bool write_inputs(const Strengthening *found, const char *dir, Arena *arena, Error *error) {
    size_t number = 0;
    EACH_LISTED (Proposal, proposal, found->proposals) {
        CaseFile files[] = {{.text = proposal->input}, {.text = proposal->expected}};
        /* The same answer with no input is what a kill has left of this very case. */
        do {
            const char *name = arena_printf(arena, "%s-%zu", proposal->checked ? "found" : "unchecked", ++number);
            files[0].path = path_join(arena, dir, arena_printf(arena, "%s.in", name));
            files[1].path = path_join(arena, dir, arena_printf(arena, "%s.ans", name));
        } while (file_exists(files[0].path) || !golden_may_write(&files[1], arena, &(Error){0}));
        if (!golden_write_new(files, COUNT_OF(files), error))
            return false;
    }
    return true;
}

static bool write_cases(const Strengthening *found, const char *dir, Arena *arena, Error *error) {
    if (!(found->is_of_calls ? write_calls : write_inputs)(found, dir, arena, error))
        return false;
    console_note("wrote %zu case%s into %s", found->proposals.count, plural((int64_t)found->proposals.count),
                 file_label(arena, dir));
    return true;
}

typedef struct {
    Arguments *arguments;
    Submissions submissions;
    size_t format, jobs;
    Buffer out;
    size_t proposals;
} StrengthenCommand;

static bool report(StrengthenCommand *command, const Problem *problem, const Strengthening *found) {
    Arguments *arguments = command->arguments;
    Arena *arena = &arguments->arena;
    const char *dir = option_text(arguments, &write_option);
    dir = dir && problem->name ? path_join(arena, dir, problem->name) : dir;
    if (found->trouble && !found->proposals.count)
        return fail(&arguments->error, STATUS_BROKEN, "%s", found->trouble);
    if (found->trouble)
        console_note("some inputs were left out: %s", found->trouble);
    if (dir && found->proposals.count && !write_cases(found, dir, arena, &arguments->error))
        return false;
    if (command->format == FORMAT_TEXT && problem->name)
        buffer_printf(&command->out, "%s== %s ==\n", command->out.length ? "\n" : "", problem->name);
    if (command->format == FORMAT_TEXT)
        put_text(&command->out, found, command->submissions.count, arena);
    for (size_t i = 0; command->format == FORMAT_JSONL && i < found->proposals.count; i++) {
        Buffer line = {0};
        put_jsonl(&line, problem->name, &found->proposals.items[i], arena);
        buffer_printf(&command->out, "%s\n", buffer_finish(&line, arena));
        if (found->proposals.items[i].doubts_solution)
            console_note("most accepted submissions fail case %zu, so the solution may be the one at fault", i + 1);
    }
    command->proposals += found->proposals.count;
    return true;
}

static bool strengthen_problem(StrengthenCommand *command, const Exercise *whole, const Problem *problem) {
    Arguments *arguments = command->arguments;
    Arena *arena = &arguments->arena;
    Exercise *exercise = problem->exercise;
    Package *package = problem->source->package;
    Grading plan = {exercise, .options = grade_options_of(&exercise->settings, false, command->jobs, arena)};
    LIST_APPEND(arena, &plan.submissions, &command->submissions);
    if (problem->name)
        LIST_APPEND(arena, &plan.secrets, &whole->secrets);
    /* `random` in the settings brings a new seed each time, but what is proposed should repeat. */
    if (plan.options.seed_is_free)
        plan.options.seed = 0;
    Strengthening found;
    return (!package || examples_infer_time_limit(package, exercise, command->jobs, arena, &arguments->error)) &&
           strengthen_suite(&plan, arena, &found, &arguments->error) && report(command, problem, &found);
}

static bool strengthen_all(StrengthenCommand *command, const Exercise *whole) {
    const char *objection = NULL;
    size_t able = 0;
    EACH_LISTED (Problem, problem, whole->problems) {
        const char *own = problem->is_left_out ? NULL : objection_to(problem->exercise);
        if (own && problem->name)
            console_note("%s: %s", problem->name, own);
        objection = own ? own : objection;
        able += !own && !problem->is_left_out;
    }
    if (!able)
        return arguments_fail(command->arguments, "%s", objection);
    bool ok = read_submissions(command->arguments, whole, &command->submissions);
    EACH_LISTED (Problem, problem, whole->problems)
        ok = ok && (problem->is_left_out || objection_to(problem->exercise) ||
                    strengthen_problem(command, whole, problem));
    return ok;
}

static Status strengthen(Arguments *arguments) {
    ExerciseSource source;
    if (!source_find(arguments, arguments->operands.items[0], &source))
        return arguments_error(arguments);
    StrengthenCommand command = {
        arguments, .format = option_choice(arguments, &format_option, format_names, COUNT_OF(format_names))};
    command.jobs = source_jobs(arguments);
    if (arguments->operands.count == 1 && !option_given(arguments, &class_option))
        arguments_fail(arguments, "nothing to try; name the submissions, or give --class");
    if (arguments->failed ||
        (!option_given(arguments, SETTING(NO_SANDBOX)) && !sandbox_can_confine(&arguments->error)))
        return arguments_error(arguments);
    Exercise *exercise = source_open(arguments, &source, command.jobs);
    const bool ok = exercise && strengthen_all(&command, exercise);
    exercise_close(exercise);
    if (ok)
        return arguments_finish(arguments, &command.out, command.proposals ? STATUS_DIFFERENT : STATUS_OK);
    buffer_release(&command.out);
    return arguments_error(arguments);
}

const Command strengthen_command = {
    .name = "strengthen",
    .summary = "Find accepted programs that are wrong, and cases that catch them.",
    .usage = "strengthen EXERCISE SUBMISSION... [OPTION...]\nstrengthen EXERCISE --class PATH [OPTION...]",
    .details = "The submissions that pass every case are run against the solution on generated and derived inputs, "
               "which --seed chooses (default: 0). No grade changes. The exit status is 1 if a case is proposed.",
    .example = "judge strengthen ./parking submissions/* --write parking/cases/secret",
    .options =
        (const Option *const[]){&class_option, &write_option, &format_option, &output_option, &jobs_option, NULL},
    .settings = FOR_GRADE,
    .groups = (const OptionGroup[]){SETTING_HEADINGS, {0}},
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = strengthen,
};
