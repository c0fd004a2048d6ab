/* Writes C that is C++ too. For `void twice(int *xs, size_t n)`, less its casts and on one line:
 *
 *     int *v1 = judge_array(given[0], sizeof(int));
 *     for (long i2 = 0; i2 < judge_count(given[0]); i2++) { v1[i2] = judge_whole(judge_item(given[0], i2)); }
 *     size_t v3 = judge_whole(given[1]);
 *     twice(v1, v3);
 *     JudgeValue *v4 = judge_new('l');
 *     for (long i5 = 0; i5 < judge_count(given[0]); i5++) { judge_add(v4, judge_of_whole(v1[i5], 0)); }
 *     judge_keep(given[0], v4); */
#include "judge/language/c/bindings.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

typedef struct {
    Buffer *out;
    Arena *arena;
    size_t variables;
} CodeWriter;

static const char *new_variable(CodeWriter *writer) {
    return arena_printf(writer->arena, "judge_%zu", ++writer->variables);
}

/* Opens a loop over the items of a JudgeValue, and gives its index. */
static const char *open_loop(CodeWriter *writer, const char *count, int stride) {
    const char *index = new_variable(writer);
    buffer_printf(writer->out, "for (long %s = 0; %s < %s; %s += %d) { ", index, index, count, index, stride);
    return index;
}

static const char *count_of(CodeWriter *writer, const char *value) {
    return arena_printf(writer->arena, "judge_count(%s)", value);
}

static const char *item_of(CodeWriter *writer, const char *value, const char *index, int offset) {
    return arena_printf(writer->arena, "judge_item(%s, %s + %d)", value, index, offset);
}

static const char *put_read(CodeWriter *writer, const NativeType *type, const char *value);

static void put_read_items(CodeWriter *writer, const NativeType *type, const char *value, const char *made) {
    const bool is_map = type->kind == NATIVE_MAP;
    const char *index = open_loop(writer, count_of(writer, value), is_map ? 2 : 1);
    const char *item = put_read(writer, type->first, item_of(writer, value, index, 0));
    if (is_map)
        item = arena_printf(writer->arena, "std::make_pair(%s, %s)", item,
                            put_read(writer, type->second, item_of(writer, value, index, 1)));
    if (type->kind == NATIVE_POINTER)
        buffer_printf(writer->out, "%s[%s] = %s; } ", made, index, item);
    else
        buffer_printf(writer->out, "%s.insert(%s.end(), %s); } ", made, made, item);
}

/* Declares a variable of that type for a JudgeValue, and gives its name. */
static const char *put_read(CodeWriter *writer, const NativeType *type, const char *value) {
    Buffer *out = writer->out;
    const char *made = new_variable(writer), *spelling = type->spelling;
    if (native_is_handle(type)) {
        buffer_printf(out, "JUDGE_HELD(%s) %s = (JUDGE_HELD(%s))judge_lent(%s); ", spelling, made, spelling, value);
    } else if (native_is_c_string(type)) {
        buffer_printf(out, "char *%s = judge_string(%s); ", made, value);
    } else if (type->kind == NATIVE_POINTER) {
        spelling = type->first->spelling;
        buffer_printf(out, "%s *%s = (%s *)judge_array(%s, sizeof(%s)); ", spelling, made, spelling, value,
                      spelling);
        put_read_items(writer, type, value, made);
    } else if (type->kind == NATIVE_CLASS) {
        buffer_printf(out, "%s &%s = *(%s *)judge_held(%s); ", spelling, made, spelling, value);
    } else if (type->kind == NATIVE_STRING) {
        buffer_printf(out, "std::string %s(judge_string(%s), judge_length(%s)); ", made, value, value);
    } else if (type->kind == NATIVE_PAIR) {
        const char *first = put_read(writer, type->first, item_of(writer, value, "0", 0));
        const char *second = put_read(writer, type->second, item_of(writer, value, "0", 1));
        buffer_printf(out, "%s %s(%s, %s); ", spelling, made, first, second);
    } else if (type->first) {
        buffer_printf(out, "%s %s; ", spelling, made);
        put_read_items(writer, type, value, made);
    } else {
        buffer_printf(out, "%s %s = (%s)judge_%s(%s); ", spelling, made, spelling,
                      type->kind == NATIVE_REAL ? "real" : "whole", value);
    }
    return made;
}

/* An array is as long as `count` says, or else as `source`, the JudgeValue that it was read from. */
typedef struct {
    const char *source, *count;
} ArrayExtent;

static const char *put_write(CodeWriter *writer, const NativeType *type, const char *native, ArrayExtent extent);

static void put_add(CodeWriter *writer, const char *collection, const NativeType *type, const char *native,
                    const char *part) {
    const char *item = put_write(writer, type, arena_printf(writer->arena, "%s%s", native, part), (ArrayExtent){0});
    buffer_printf(writer->out, "judge_add(%s, %s); ", collection, item);
}

static const char *put_write_collection(CodeWriter *writer, const NativeType *type, const char *native,
                                        ArrayExtent extent) {
    static const char letters[] = {
        [NATIVE_VECTOR] = 'l', [NATIVE_SET] = 'e', [NATIVE_MAP] = 'm', [NATIVE_PAIR] = 'u', [NATIVE_POINTER] = 'l'};
    Buffer *out = writer->out;
    const char *made = new_variable(writer);
    buffer_printf(out, "JudgeValue *%s = judge_new('%c'); ", made, letters[type->kind]);
    if (type->kind == NATIVE_POINTER) {
        const char *index = open_loop(writer, extent.count ? extent.count : count_of(writer, extent.source), 1);
        const char *item =
            put_write(writer, type->first, arena_printf(writer->arena, "%s[%s]", native, index),
                      (ArrayExtent){.source = extent.source ? item_of(writer, extent.source, index, 0) : NULL});
        buffer_printf(out, "judge_add(%s, %s); } ", made, item);
        return made;
    }
    const char *member = type->kind == NATIVE_PAIR ? native : new_variable(writer);
    buffer_put(out, type->kind == NATIVE_PAIR
                        ? "{ "
                        : arena_printf(writer->arena, "for (const auto &%s : %s) { ", member, native));
    put_add(writer, made, type->first, member, type->second ? ".first" : "");
    if (type->second)
        put_add(writer, made, type->second, member, ".second");
    buffer_put(out, "} ");
    return made;
}

/* Gives an expression for the JudgeValue of a variable. */
static const char *put_write(CodeWriter *writer, const NativeType *type, const char *native, ArrayExtent extent) {
    Arena *arena = writer->arena;
    if (native_is_handle(type))
        return arena_printf(arena, "judge_of_held(%s, \"a pointer\")", native);
    if (native_is_c_string(type))
        return arena_printf(arena, "judge_of_string(%s, -1)", native);
    switch (type->kind) {
    case NATIVE_BOOL:
        return arena_printf(arena, "judge_new(%s ? 't' : 'f')", native);
    case NATIVE_CHAR:
        return arena_printf(arena, "judge_of_string(&%s, 1)", native);
    case NATIVE_WHOLE:
        return arena_printf(arena, "judge_of_whole(%s, %d)", native, type->is_unsigned);
    case NATIVE_REAL:
        return arena_printf(arena, "judge_of_real(%s, %d)", native, strcmp(type->spelling, "float") == 0);
    case NATIVE_STRING:
        return arena_printf(arena, "judge_of_string(%s.data(), %s.size())", native, native);
    default:
        return put_write_collection(writer, type, native, extent);
    }
}

static const char *call_of(const Prototype *prototype, const char *name, const Strings *arguments, Arena *arena) {
    const char *list = strings_join(arena, arguments, ", "), *owner = prototype->owner.spelling;
    switch (prototype->kind) {
    case MEMBER_FUNCTION:
        return arena_printf(arena, "%s%s(%s)", prototype->scope, name, list);
    case MEMBER_STATIC:
        return arena_printf(arena, "%s::%s(%s)", owner, name, list);
    case MEMBER_METHOD:
        return arena_printf(arena, "((%s *)judge_held(judge_self))->%s(%s)", owner, name, list);
    case MEMBER_FIELD:
        return arena_printf(arena, "((%s *)judge_held(judge_self))->%s", owner, name);
    default:
        return arena_printf(arena, "%s(%s)", owner, list);
    }
}

/* Makes the call, and gives an expression for its result. */
static const char *put_call(CodeWriter *writer, const Prototype *prototype, const char *call,
                            const Strings *arguments) {
    const NativeType *result = &prototype->result;
    Buffer *out = writer->out;
    if (result->kind == NATIVE_VOID) {
        buffer_printf(out, "%s; ", call);
        return "judge_new('n')";
    }
    if (result->kind == NATIVE_CLASS) {
        const char *made = prototype->kind == MEMBER_CONSTRUCTOR ? "new " : result->is_reference ? "&" : NULL;
        buffer_printf(out, "const void *judge_result = %s; ",
                      made ? arena_printf(writer->arena, "%s%s", made, call)
                           : arena_printf(writer->arena, "new %s(%s)", result->spelling, call));
        const char *object =
            arena_printf(writer->arena, "judge_of_held(judge_result, \"an object of type %s\")", result->tag);
        return made && *made == '&' ? object
                                    : arena_printf(writer->arena, "JUDGE_OWN(%s, %s)", object, result->spelling);
    }
    if (result->kind == NATIVE_STRING)
        buffer_printf(out, "const std::string judge_result = std::string(%s); ", call);
    else if (result->kind == NATIVE_POINTER)
        buffer_printf(out, "%s const *judge_result = %s; ",
                      native_is_handle(result) ? "void" : result->first->spelling, call);
    else
        buffer_printf(out, "const %s judge_result = %s; ", result->spelling, call);
    if (result->kind == NATIVE_POINTER && !native_is_handle(result))
        buffer_put(out, "judge_spare(judge_result); ");
    const char *count = prototype->gives_length && arguments->count
                            ? arena_printf(writer->arena, "(long)*%s", arguments->items[arguments->count - 1])
                            : NULL;
    return put_write(writer, result, "judge_result", (ArrayExtent){.count = count});
}

static bool may_be_changed(const NativeType *type) {
    if (type->kind == NATIVE_POINTER && !type->is_reference)
        return !native_is_handle(type) && !type->first->is_const;
    return type->is_reference && !type->is_const && type->kind != NATIVE_CLASS;
}

static Pattern name_of_freeing = {.source = "(?:(?<![a-z])f|F)ree(?![a-z])|^free(?!z)|free$|[dD](?:estroy|ispose)"};

/* Only its name can tell `void list_free(List *)` from `void list_sort(List *)`. */
static bool frees_its_argument(const Prototype *prototype) {
    return prototype->result.kind == NATIVE_VOID && prototype->parameters.count == 1 &&
           native_is_handle(prototype->parameters.items) && prototype->kind == MEMBER_FUNCTION &&
           pattern_occurs(&name_of_freeing, text_of(prototype->name));
}

static void put_start(Buffer *out, size_t number) {
    buffer_printf(out,
                  "static __attribute__((noinline, unused)) JudgeValue *judge_call_%zu(JudgeValue *judge_self, "
                  "JudgeValue **judge_given, const char **judge_name) { ",
                  number);
}

void binding_put(Buffer *out, const ExerciseHeader *header, size_t number, const char *name, Arena *arena) {
    const Prototype *prototype = &header->prototypes.items[number];
    CodeWriter writer = {out, .arena = arena};
    Strings arguments = {0};
    put_start(out, number);
    buffer_printf(out, "*judge_name = \"%s\"; ", name);
    for (size_t i = 0; i < prototype->parameters.count; i++)
        LIST_PUSH(arena, &arguments,
                  put_read(&writer, &prototype->parameters.items[i], arena_printf(arena, "judge_given[%zu]", i)));
    const char *result = put_call(&writer, prototype, call_of(prototype, name, &arguments, arena), &arguments);
    buffer_printf(out, "JudgeValue *judge_answer = %s; ", result);
    for (size_t i = 0; i < prototype->parameters.count; i++) {
        const char *given = arena_printf(arena, "judge_given[%zu]", i);
        if (!may_be_changed(&prototype->parameters.items[i]))
            continue;
        const char *changed =
            put_write(&writer, &prototype->parameters.items[i], arguments.items[i], (ArrayExtent){.source = given});
        buffer_printf(out, "judge_keep(%s, %s); ", given, changed);
    }
    if (frees_its_argument(prototype))
        buffer_put(out, "judge_give_back(judge_given[0]); ");
    buffer_put(out, "return judge_answer; }");
}

void binding_put_missing(Buffer *out, size_t number, const Strings *names) {
    put_start(out, number);
    buffer_put(out, "return judge_fail('m', \"");
    for (size_t i = 0; i < names->count; i++)
        buffer_printf(out, "%s ", names->items[i]);
    buffer_put(out, "\", \"\"); }");
}

void binding_put_mismatch(Buffer *out, const ExerciseHeader *header, size_t number) {
    put_start(out, number);
    buffer_put(out, "return judge_fail('p', \"\", \"it must be ");
    for (const char *at = header->prototypes.items[number].declaration; *at; at++)
        buffer_printf(out, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    buffer_put(out, "\"); }");
}

static bool mentions(const NativeType *type, const char *start) {
    return type && ((type->spelling && text_starts_with(text_of(type->spelling), start)) ||
                    mentions(type->first, start) || mentions(type->second, start));
}

void bindings_put_includes(Buffer *out, const ExerciseHeader *header) {
    static const char *const rows[][2] = {{"std::string", "string"},
                                          {"std::vector", "vector"},
                                          {"std::deque", "deque"},
                                          {"std::list", "list"},
                                          {"std::set", "set"},
                                          {"std::map", "map"},
                                          {"std::unordered_set", "unordered_set"},
                                          {"std::unordered_map", "unordered_map"},
                                          {"std::pair", "utility"}};
    buffer_put(out, "#ifdef __cplusplus\n");
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        bool is_needed = false;
        EACH_LISTED (Prototype, prototype, header->prototypes) {
            is_needed |= mentions(&prototype->result, rows[row][0]);
            EACH_LISTED (NativeType, parameter, prototype->parameters)
                is_needed |= mentions(parameter, rows[row][0]);
        }
        if (is_needed)
            buffer_printf(out, "#include <%s>\n", rows[row][1]);
    }
    buffer_put(out, "#endif\n");
}

/* A program that has parted std::cout from stdout keeps its output until it is flushed. */
void bindings_put_dispatch(Buffer *out, const ExerciseHeader *header) {
    buffer_put(out, "JudgeValue *judge_call(long judge_number, JudgeValue *judge_self, JudgeValue **judge_given, "
                    "const char **judge_name) {\n"
                    "#ifdef _GLIBCXX_IOSTREAM\nstruct JudgeFlush { ~JudgeFlush() { std::cout.flush(); } } "
                    "judge_flush;\n#endif\n"
                    "#ifdef __cplusplus\ntry {\n#endif\nswitch (judge_number) {\n");
    for (size_t i = 0; i < header->prototypes.count; i++)
        if (!header->prototypes.items[i].unsupported)
            buffer_printf(out, "case %zu: return judge_call_%zu(judge_self, judge_given, judge_name);\n", i, i);
    buffer_put(out, "}\n#ifdef __cplusplus\n"
                    "} catch (const std::exception &judge_error) { return judge_caught(judge_error.what());\n"
                    "} catch (const char *judge_error) { return judge_caught(judge_error);\n"
                    "} catch (...) { return judge_caught(\"\"); }\n#endif\nreturn judge_new('n');\n}\n");
}
