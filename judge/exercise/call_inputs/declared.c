/* Makes up one call from a prototype: total([2, 1, 2, 3]) for `int total(const int *xs, size_t n)`. Its values have
 * as few traits as can be, but for not being negative, since a size or a count is often an int. */
#include "judge/exercise/call_inputs/declared.h"

#include "judge/calls/header/binding.h"
#include "judge/support/text.h"

static Literal example_of(const NativeType *type, int number, Arena *arena) {
    static const int members[] = {2, 1, 2, 3};
    static const char *const words[] = {"", "a", "ab", "Ba b"};
    if (type->kind == NATIVE_CHAR || type->kind == NATIVE_STRING || native_is_c_string(type))
        return literal_of_text(text_of(words[type->kind == NATIVE_CHAR ? 1 : number]));
    if (!type->first)
        return type->kind == NATIVE_BOOL   ? (Literal){.kind = LITERAL_BOOL}
               : type->kind == NATIVE_REAL ? literal_of_real(number)
                                           : literal_of_whole(number, arena);
    const bool is_single = type->second || type->kind == NATIVE_SET;
    Literal made = {.kind = type->kind == NATIVE_MAP   ? LITERAL_MAP
                            : type->kind == NATIVE_SET ? LITERAL_SET
                                                       : LITERAL_LIST};
    for (size_t i = 0; i < (is_single ? 1 : COUNT_OF(members)); i++)
        LIST_PUSH(arena, &made.items, example_of(type->first, members[i], arena));
    if (type->second)
        LIST_PUSH(arena, &made.items, example_of(type->second, number, arena));
    made.kind = type->kind == NATIVE_PAIR ? LITERAL_TUPLE : made.kind;
    return made;
}

/* An empty list does not say what a list holds. */
static bool has_telling_call(const Habits *habits, const char *name) {
    EACH_LISTED (ExampleCase, example, habits->cases) {
        EACH_LISTED (CallStatement, statement, example->script) {
            bool is_telling = statement->name && strcmp(statement->name, name) == 0;
            EACH_LISTED (CallArgument, argument, statement->arguments)
                is_telling &= !literal_is_collection(&argument->value) || argument->value.items.count;
            if (is_telling)
                return true;
        }
    }
    return false;
}

/* An array's length is left out, so that it is always right. An array that has none may be for the function to
 * fill. */
static bool make_call(const Prototype *prototype, CallStatement *call, Arena *arena) {
    const NativeType *const types = prototype->parameters.items;
    const size_t count = prototype->parameters.count - prototype->gives_length;
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(arena, &call->arguments, (CallArgument){.value = example_of(&types[i], 3, arena)});
        if (native_is_array(&types[i]) && (++i == count || types[i].kind != NATIVE_WHOLE))
            return false;
    }
    return true;
}

void declared_examples_add(Habits *habits, const ExerciseHeader *header, const Strings *called, Arena *arena) {
    EACH_LISTED (Prototype, prototype, header->prototypes) {
        const char *name = name_among(called, prototype->name, arena);
        CallStatement call = {STATEMENT_CALL, .name = name};
        ExampleCase example = {0};
        const NativeType *result = &prototype->result;
        if (prototype->kind != MEMBER_FUNCTION || prototype->unsupported || result->kind == NATIVE_VOID ||
            result->kind == NATIVE_CLASS || native_is_handle(result) || !name || has_telling_call(habits, name) ||
            !make_call(prototype, &call, arena))
            continue;
        LIST_PUSH(arena, &example.script, call);
        LIST_PUSH(arena, &example.demands, (Demand){DEMANDS_VALUE, .value = example_of(result, 1, arena)});
        if (header_bind(header, &example.script, arena, &(CallScript){0}, &(Error){0}))
            LIST_PUSH(arena, &habits->cases, example);
    }
}
