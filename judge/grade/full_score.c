/* Runs the solution for its scores. A student's own score is the format's either way, but a percentage, --points
 * and a late penalty need to know what it is out of. */
#include "judge/grade/full_score.h"

#include "judge/grade/grading.h"
#include "judge/support/system/console.h"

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

bool full_score_measure(const Package *package, Exercise *exercise, size_t jobs, Arena *arena, Error *error) {
    if (!shows_unbounded_group(package, &exercise->groups))
        return true;
    const ExampleSubmission *model = package_model_solution(package);
    const BuildRequest request = model ? package_build_request(exercise, model) : (BuildRequest){0};
    Grading grading = {.exercise = exercise,
                       .options = {.for_check = true, .scoring = scoring_default(arena), .jobs = jobs}};
    grading.options.scoring.points = SCORING_UNCHANGED;
    if (model)
        LIST_PUSH(arena, &grading.submissions,
                  (Submission){.name = model->name, .path = model->path, .request = &request});
    const bool ok = !model || grading_run(&grading, arena, error);
    if (ok)
        take_scores(package, grading.results, &exercise->groups);
    grading_release(&grading);
    return ok;
}
