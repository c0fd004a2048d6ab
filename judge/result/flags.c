/* The `flags` key of a line of results. */
#include "judge/result/flags.h"

#include "judge/support/json_write.h"

enum { MAX_FLAGS = 100000 };

void flags_put_json(Buffer *out, const StoredFlags *flags) {
    if (!flags)
        return;
    json_open_array(out, "flags");
    for (size_t i = 0; i < flags->count; i++) {
        json_open_object(out, NULL);
        json_put_string(out, "name", flags->items[i].name);
        json_put_string(out, "value", flags->items[i].value);
        json_put_optional(out, "over", flags->items[i].over);
        json_close_object(out);
    }
    json_close_array(out);
}

const StoredFlags *flags_read_json(Arena *arena, Json result) {
    const Json list = json_member(result, "flags");
    if (!json_given(list))
        return NULL;
    json_array(list, 0, MAX_FLAGS, "flags");
    StoredFlags *flags = ARENA_NEW(arena, StoredFlags, 1);
    JSON_EACH (flag, list)
        LIST_PUSH(arena, flags,
                  (StoredFlag){arena_string(arena, json_string(json_member(flag, "name"))),
                               arena_string(arena, json_string(json_member(flag, "value"))),
                               arena_optional_string(arena, json_string_or(json_member(flag, "over"), NULL))});
    return flags;
}
