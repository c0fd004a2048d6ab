/* Lends a submission's files to a resident compiler. A JVM cannot change its working folder, so they are moved into
 * that, and back with whatever was made of them. */
#include "judge/program/tools/resident.h"

#include "judge/sandbox/supervisor/scratch.h"
#include "judge/support/hash.h"
#include "judge/support/system/file.h"

#include <stdio.h>

/* In place of a program's id, all of which are far smaller. Builds that may read the same share a compiler. */
static size_t identity_of(const Invocation *invocation) {
    uint64_t hash = hash_field(HASH_START, text_of(invocation->executable));
    for (size_t i = 0; i < invocation->readable.count; i++)
        hash = hash_field(hash, text_of(invocation->readable.items[i]));
    return (size_t)hash | ~(SIZE_MAX >> 1);
}

static bool move_entries(const char *from, const char *into, const Workbench *bench) {
    Strings names;
    if (!folder_list(bench->arena, from, &names, &(Error){0}))
        return fail(bench->error, STATUS_BROKEN, "cannot read a folder of the build");
    for (size_t i = 0; i < names.count; i++)
        if (rename(path_join(bench->arena, from, names.items[i]), path_join(bench->arena, into, names.items[i])) !=
            0)
            return fail_errno(bench->error, STATUS_BROKEN, "cannot move the files of the build");
    return true;
}

static bool start(const Step *lent, const Job *job, Workplace *place, const Workbench *bench) {
    if (!scratch_reset(place->folder, &(ScratchPlan){0}, bench->error) ||
        !folder_create(lent->folder, bench->error) || !folder_create(lent->home, bench->error))
        return false;
    if (place->ruleset < 0)
        place->ruleset = sandbox_ruleset(bench->sandbox, &lent->invocation.readable, job, bench->error);
    return place->ruleset >= 0 &&
           slot_start_server(&bench->sandbox->slots[bench->slot], place, *job, bench->arena, bench->error);
}

/* One that is lost over a single submission, as by nesting that is too deep for it, is started again for the next.
 */
static bool compile(const Job *job, Workplace *place, const Workbench *bench, ResidentBuild *build) {
    Slot *slot = &bench->sandbox->slots[bench->slot];
    Execution run;
    if (!slot_run(slot, job, place->ruleset, text_of(""), bench->arena, &run, bench->error))
        return false;
    if (!slot_job_stands(slot, place))
        workplace_vacate(place);
    else if (ending_is_clean(&run.ending))
        *build = (ResidentBuild){true, run.output, run.ending.wall_seconds};
    return true;
}

bool resident_build(const Step *step, const Strings *command, const Workbench *bench, ResidentBuild *build) {
    Arena *arena = bench->arena;
    Slot *slot = &bench->sandbox->slots[bench->slot];
    Workplace *place = slot_place_for_server(slot, identity_of(&step->invocation), false);
    Step lent = *step;
    lent.writable = place->folder;
    lent.folder = path_join(arena, place->folder, "files");
    lent.home = path_join(arena, place->folder, "home");
    lent.invocation.words = *command;
    lent.invocation.executable =
        path_join(arena, path_parent(arena, step->invocation.executable), command->items[0]);
    Job job = step_job(&lent, arena);
    job.server_kind = SERVER_TOOL;
    job.server = (size_t)(place - slot->places);
    *build = (ResidentBuild){0};
    if (workplace_needs_server(place, &job) && !start(&lent, &job, place, bench))
        return false;
    if (place->has_no_server)
        return true;
    job.start = START_WARM;
    job.orders = invocation_words(&step->invocation, arena, NULL, NULL);
    const bool ok = move_entries(step->folder, lent.folder, bench) && compile(&job, place, bench, build) &&
                    move_entries(lent.folder, step->folder, bench) &&
                    (!build->is_built || move_entries(lent.home, step->home, bench));
    /* The next build then begins by clearing its folder. */
    if (!ok || !folder_empty(lent.home))
        workplace_vacate(place);
    return ok;
}
