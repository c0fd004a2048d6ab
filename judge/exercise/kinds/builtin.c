/* Puts a variant's Exercise together. */
#include "judge/exercise/kinds/builtin.h"

#include "judge/exercise/input_spaces/input_spaces.h"
#include "judge/exercise/kinds/calling.h"
#include "judge/exercise/marking/checker.h"
#include "judge/exercise/marking/variant_marker.h"
#include "judge/exercise/oracles/oracles.h"
#include "judge/exercise/protocols/protocols.h"
#include "judge/support/system/file.h"

bool builtin_open(Exercise *exercise, const Variant *variant, const char *dir, Arena *arena, Error *error) {
    exercise->name = variant->name;
    const bool calls = given_has(&exercise->settings, SETTING(CALL));
    exercise->protocol = calls ? &function_protocol : &text_protocol;
    exercise->marker = variant_marker(checker_of_setting(exercise, arena));
    exercise->inputs = &variant_inputs;
    exercise->oracle = &variant_oracle;
    for (const Mistake *row = variant->mistakes; row < variant->mistakes + variant->mistake_count; row++)
        LIST_PUSH(arena, &exercise->mistakes, (NamedMistake){.id = row->id, .explanation = row->explanation});
    /* The folder of --dir may hold anything else too, a toolchain even. */
    if (dir) {
        LIST_PUSH(arena, &exercise->secrets, path_join(arena, dir, "fixtures"));
        LIST_PUSH(arena, &exercise->secrets, path_join(arena, dir, "expected"));
    }
    return suite_load_variant(&exercise->suite, arena, variant, dir,
                              exercise->marking.comparison.mode != COMPARE_EXACT, error) &&
           (calls ? calling_take_function(exercise, arena, error)
                  : calling_refuse_settings(exercise, arena, error));
}
