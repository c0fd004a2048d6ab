/* The options that a result stores, written from the table of settings. */
#include "judge/grade/options.h"

#include "judge/support/text.h"

#include <stdlib.h>

static void put_value(Buffer *out, const char *key, SettingType type, const char *value, Arena *arena) {
    if (type == TYPE_WHOLE || type == TYPE_REAL)
        json_put_raw(out, key, text_of(arena_printf(arena, "%.15g", strtod(value, NULL))));
    else if (type == TYPE_TABLE)
        json_put_raw(out, key, text_of(value));
    else /* The command line need not be UTF-8. */
        json_put_string(out, key, text_shown(arena, text_of(value), SHOW_LINES, SIZE_MAX));
}

/* What has neither a value nor a default is left out. */
static void put_setting(Buffer *out, const ExerciseSetting *setting, const Strings *values, Arena *arena) {
    const char *key = setting_key(setting, arena);
    if (setting->type == TYPE_SWITCH && (values->count || setting->fallback)) {
        json_put_bool(out, key, (values->count > 0) != setting_is_negative(setting));
    } else if (values->count && setting->traits & IS_LIST) {
        json_open_array(out, key);
        for (size_t i = 0; i < values->count; i++)
            put_value(out, NULL, setting->type, values->items[i], arena);
        json_close_array(out);
    } else if (values->count) {
        put_value(out, key, setting->type, values->items[0], arena);
    }
}

bool options_hold(const ExerciseSetting *setting, SettingEffects effects) {
    return setting->effects & effects && !(setting->traits & IS_INDIRECT);
}

SettingValues options_with_recipe(const SettingValues *settings, const Recipe *recipe, Arena *arena) {
    SettingValues own = *settings;
    setting_values_set(&own, SETTING_BUILD, recipe->build, arena);
    setting_values_set(&own, SETTING_RUN, recipe->run, arena);
    setting_values_set(&own, SETTING_INPUT_TEMPLATE, recipe->template ? template_source(recipe->template) : NULL,
                       arena);
    return own;
}

const char *options_json(Arena *arena, const SettingValues *settings, const Recipe *recipe) {
    Arena scratch = {0};
    const SettingValues own = options_with_recipe(settings, recipe, &scratch);
    Buffer out = {0};
    json_open_object(&out, NULL);
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (options_hold(&exercise_settings[i], AFFECTS_RESULT) && !(exercise_settings[i].traits & IS_UNSHOWN))
            put_setting(&out, &exercise_settings[i], &own.of[i], &scratch);
    json_close_object(&out);
    arena_release(&scratch);
    return buffer_finish(&out, arena);
}
