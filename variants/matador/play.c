#include "variants/monopoly/play.h"

#include "variants/monopoly/exercise.h"

bool matador_play(Session *session, Error *error) {
    return play_edition(matador_variant.name, matador_edition(), session, error);
}
