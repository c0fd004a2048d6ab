/* Grades a package's examples. Those that bound the time limit run first, under a generous one. What they did
 * stands unless the real limit would have cut it short, so most are run once. */
#include "judge/grade/examples.h"

#include "judge/grade/grading.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"

#include <sys/param.h>

typedef struct {
    Package *package;
    Exercise *exercise;
    size_t jobs;
    Arena *arena;
    Error *error;
    const SubmissionOutcome **outcomes; /* one for each example, NULL until it has run */
} ExampleRuns;

/* Those that one grading takes, of the examples that can be used and have not run. */
typedef enum { ROUND_FOR_TIME, ROUND_FOR_FULL_SCORE, ROUND_OF_ALL } ExampleRound;

static bool bounds_time(const ExampleSubmission *example, const char *case_name) {
    EACH_LISTED (Expectation, expectation, example->expectations)
        if (expectation->bounds_time &&
            (!case_name || !expectation->cases || package_glob_matches(expectation->cases, case_name)))
            return true;
    return false;
}

static bool is_in_round(const Package *package, const ExampleSubmission *example, ExampleRound round) {
    if (round == ROUND_FOR_FULL_SCORE)
        return example == package_model_solution(package);
    return round == ROUND_OF_ALL || bounds_time(example, NULL);
}

static bool run_round(ExampleRuns *examples, ExampleRound round) {
    const Package *package = examples->package;
    Arena *arena = examples->arena;
    Grading grading = {examples->exercise,
                       .options = {.for_check = true,
                                   .stops_early = package->is_legacy && round != ROUND_FOR_FULL_SCORE,
                                   .scoring = scoring_default(arena),
                                   .jobs = examples->jobs}};
    grading.options.scoring.points = SCORING_UNCHANGED;
    LIST_OF(size_t) chosen = {0};
    for (size_t i = 0; i < package->examples.count; i++) {
        const ExampleSubmission *example = &package->examples.items[i];
        if (example->unused || examples->outcomes[i] || !is_in_round(package, example, round))
            continue;
        BuildRequest *request = ARENA_NEW(arena, BuildRequest, 1);
        *request = package_build_request(examples->exercise, example);
        LIST_PUSH(arena, &grading.submissions,
                  (Submission){.name = example->name, .path = example->path, .request = request});
        LIST_PUSH(arena, &chosen, i);
    }
    if (chosen.count && !grading_run(&grading, arena, examples->error))
        return false;
    for (size_t i = 0; i < chosen.count; i++)
        examples->outcomes[chosen.items[i]] = &grading.outcomes[i];
    return true;
}

static bool fits_limits(const Result *result, const Limits *limits) {
    EACH_LISTED (CaseResult, item, result->cases)
        if (item->verdict != VERDICT_TLE &&
            (item->cpu_ms > limits->cpu_seconds * 1000 || item->wall_ms > limits->wall_seconds * 1000))
            return false;
    return true;
}

/* A limit that is inferred from the rest would fail a student who is as fast as this one. */
static bool check_accepted_were_timed(const ExampleRuns *examples) {
    for (size_t i = 0; i < examples->package->examples.count; i++) {
        const ExampleSubmission *example = &examples->package->examples.items[i];
        const SubmissionOutcome *outcome = examples->outcomes[i];
        if (!outcome || !text_starts_with(text_of(example->name), "accepted/"))
            continue;
        EACH_LISTED (CaseResult, item, outcome->result->cases)
            if (item->verdict == VERDICT_TLE && bounds_time(example, item->name))
                return fail(examples->error, STATUS_INVALID,
                            "submissions/%s %s on %s, so the time limit cannot be inferred; give --time-limit",
                            example->name, item->message, item->name);
    }
    return true;
}

static bool infer(ExampleRuns *examples) {
    Package *package = examples->package;
    if (!package->infers_time_limit)
        return true;
    if (!run_round(examples, ROUND_FOR_TIME) ||
        (!examples->exercise->is_under_check && !check_accepted_were_timed(examples)))
        return false;
    double slowest = 0;
    bool any_ran = false;
    for (size_t i = 0; i < package->examples.count; i++) {
        if (!examples->outcomes[i])
            continue;
        EACH_LISTED (CaseResult, item, examples->outcomes[i]->result->cases) {
            any_ran |= item->verdict == VERDICT_AC;
            if (item->verdict != VERDICT_TLE && bounds_time(&package->examples.items[i], item->name))
                slowest = MAX(slowest, item->cpu_ms / 1000);
        }
    }
    if (!any_ran)
        return fail(examples->error, STATUS_BROKEN,
                    "no accepted submission passes a case here, so the time limit cannot be inferred; give "
                    "--time-limit, with which `judge check` says why");
    Limits *limits = &examples->exercise->limits;
    limits->cpu_seconds = (double)(1 + (int64_t)(slowest * package->time_multiplier / package->time_resolution)) *
                          package->time_resolution;
    limits->wall_seconds = WALL_TIME_FACTOR * limits->cpu_seconds;
    package->infers_time_limit = false;
    console_note("the time limit is %g s, inferred from the package's submissions; --time-limit sets it without "
                 "running them",
                 limits->cpu_seconds);
    for (size_t i = 0; i < package->examples.count; i++)
        if (examples->outcomes[i] && !fits_limits(examples->outcomes[i]->result, limits))
            examples->outcomes[i] = NULL;
    return true;
}

static ExampleRuns start(Package *package, Exercise *exercise, size_t jobs, Arena *arena, Error *error) {
    return (ExampleRuns){package, exercise,
                         jobs,    arena,
                         error,   .outcomes = ARENA_NEW(arena, const SubmissionOutcome *, package->examples.count)};
}

bool examples_infer_time_limit(Package *package, Exercise *exercise, size_t jobs, Arena *arena, Error *error) {
    ExampleRuns examples = start(package, exercise, jobs, arena, error);
    return infer(&examples);
}

static CaseResult judge_example(const Package *package, const ExampleSubmission *example, const Result *result,
                                Arena *arena) {
    CaseResult item = {.name = path_join(arena, "submissions", example->name)};
    const CaseResult *failure = result_first_failure(result);
    if (result->verdict == VERDICT_CE || result->verdict == VERDICT_JE) {
        item.verdict = result->verdict;
        item.message = result->message ? result->message : failure->message;
        item.judge_message = failure->judge_message;
    } else if ((item.message = package_unmet(package, example, result, arena))) {
        item.verdict = VERDICT_WA;
    }
    return item;
}

bool examples_check(Package *package, Exercise *exercise, size_t jobs, Result *result, Strings *skipped,
                    Arena *arena, Error *error) {
    ExampleRuns examples = start(package, exercise, jobs, arena, error);
    const bool ok = infer(&examples) && run_round(&examples, ROUND_OF_ALL);
    for (size_t i = 0; ok && i < package->examples.count; i++) {
        const ExampleSubmission *example = &package->examples.items[i];
        const SubmissionOutcome *outcome = examples.outcomes[i];
        if (!outcome || outcome->lacks_language) {
            Text rest = text_of(outcome ? outcome->result->message : example->unused), reason = rest;
            text_next_line(&rest, &reason);
            LIST_PUSH(arena, skipped,
                      arena_printf(arena, "skipped submissions/%s: %.*s", example->name, TEXT_ARGS(reason)));
        } else {
            LIST_PUSH(arena, &result->cases, judge_example(package, example, outcome->result, arena));
        }
    }
    return ok;
}

static bool shows_unbounded_group(const Package *package, const Groups *groups) {
    for (size_t i = 0; i < package->unbounded_groups.count; i++)
        if (package->unbounded_groups.items[i] == 0 || groups->items[package->unbounded_groups.items[i]].listed)
            return true;
    return false;
}

static void take_scores(const Package *package, const Result *result, Groups *groups) {
    if (!result || result->verdict == VERDICT_JE || !(result->score > 0)) {
        console_note("the scores have no upper bound, and no accepted submission scores here, so the full score "
                     "counts 1 for each case; state it as `%s`",
                     package->has_legacy_groups ? "range" : "max_score");
        return;
    }
    for (size_t i = 0; i < package->unbounded_groups.count; i++) {
        const size_t at = package->unbounded_groups.items[i];
        groups->items[at].worth = result->groups.items[at].score;
    }
}

bool examples_measure_full_score(Package *package, Exercise *exercise, size_t jobs, Arena *arena, Error *error) {
    if (!shows_unbounded_group(package, &exercise->groups))
        return true;
    const ExampleSubmission *model = package_model_solution(package);
    ExampleRuns examples = start(package, exercise, jobs, arena, error);
    if (!run_round(&examples, ROUND_FOR_FULL_SCORE))
        return false;
    take_scores(package, model ? examples.outcomes[model - package->examples.items]->result : NULL,
                &exercise->groups);
    return true;
}
