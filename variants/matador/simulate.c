#include "variants/monopoly/simulate.h"

#include "variants/monopoly/exercise.h"

bool matador_simulate(const Simulation *simulation, Buffer *out, Error *error) {
    return simulate_edition(matador_edition(), simulation, out, error);
}
