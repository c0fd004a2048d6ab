/* Gets and sets the fields of a variant's Rules by offset and size, since each variant defines its own. */
#include "judge/variant/rule_settings.h"

#include "judge/support/json_write.h"

/* Room for a field of any of the allowed types. */
typedef union {
    bool flag;
    int small;
    int64_t large;
} FieldValue;

static int64_t field_get(const Rules *rules, RuleField field) {
    FieldValue value = {.large = 0};
    memcpy(&value, (const char *)rules + field.offset, field.size);
    return field.size == sizeof(bool) ? value.flag : field.size == sizeof(int) ? value.small : value.large;
}

static void field_set(Rules *rules, RuleField field, int64_t number) {
    FieldValue value = {.large = number};
    if (field.size == sizeof(bool))
        value.flag = number;
    else if (field.size == sizeof(int))
        value.small = (int)number;
    memcpy((char *)rules + field.offset, &value, field.size);
}

void settings_read(Rules *rules, const Setting *settings, size_t count, Json object, bool all_required) {
    if (!all_required && !json_given(object))
        return;
    const char **keys = ARENA_NEW(json_arena(object), const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        keys[i] = settings[i].key;
    json_object(object, keys);
    for (const Setting *setting = settings; setting < settings + count; setting++) {
        const Json value = json_member(object, setting->key);
        if (!all_required && !json_given(value))
            continue;
        if (setting->field.size != sizeof(bool))
            field_set(rules, setting->field, json_int(value, setting->low, setting->high));
        else if (json_given(value))
            field_set(rules, setting->field, json_bool_or(value, false));
        else
            json_expected(value, "true or false");
    }
}

void settings_write(const Rules *rules, const Setting *settings, size_t count, Buffer *out) {
    for (const Setting *setting = settings; setting < settings + count; setting++) {
        if (setting->field.size == sizeof(bool))
            json_put_bool(out, setting->key, field_get(rules, setting->field));
        else
            json_put_int(out, setting->key, field_get(rules, setting->field));
    }
}

void mistakes_apply(Rules *rules, MistakeList mistakes) {
    for (MistakeSet rest = mistakes.chosen; rest; rest &= rest - 1) {
        const Mistake *mistake = &mistakes.table[__builtin_ctz(rest)];
        field_set(rules, mistake->field,
                  mistake->value == OPPOSITE ? !field_get(rules, mistake->field) : mistake->value);
    }
}
