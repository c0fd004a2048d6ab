/* A program's other flavours, each built from its request when it is first asked for. */
#include "judge/program/prepared.h"

bool program_has_flavour(const Program *program, size_t slot, BuildFlavour flavour) {
    const SourceLanguage *language = program->facts.flavoured_as;
    const FlavourRecipe *recipe = language ? language->flavours[flavour] : NULL;
    if (!recipe || !recipe->runner)
        return recipe != NULL;
    Arena arena = {0};
    const Workbench quiet = {program->sandbox, slot, &arena, &(Error){0}};
    const bool has_runner = program->built_in && !program->others->request.run &&
                            !program->others->request.is_optimised &&
                            invocation_allow_tool(&(Invocation){0}, &quiet, recipe->runner[0]);
    arena_release(&arena);
    return has_runner;
}

static Program *build_in_flavour(const Program *plain, size_t slot, BuildFlavour flavour) {
    BuildRequest request = plain->others->request;
    request.flavour = flavour;
    Program *program = program_build(plain->sandbox, slot, &request);
    program->owner = plain->owner;
    return program;
}

const Program *program_in_flavour(const Program *program, size_t slot, BuildFlavour flavour) {
    OtherBuilds *others = program->others;
    pthread_mutex_lock(&others->lock);
    if (!others->programs[flavour]) {
        Program *built = build_in_flavour(program, slot, flavour);
        const SourceLanguage *language = program->facts.flavoured_as;
        const FlavourRecipe *recipe = language ? language->flavours[flavour] : NULL;
        if (built->state == PROGRAM_REJECTED && recipe && recipe->optimising && !others->request.is_optimised) {
            program_release(built);
            others->request.is_optimised = true;
            built = build_in_flavour(program, slot, flavour);
        }
        others->programs[flavour] = built;
    }
    pthread_mutex_unlock(&others->lock);
    return others->programs[flavour];
}
