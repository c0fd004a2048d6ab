/* Splits a header into tokens, and reads types from them. It knows no macros. */
#include "judge/calls/header/native_type.h"

#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <limits.h>

enum { MAX_NESTING = 16 }; /* of templates, and of pointers */

HeaderReader header_reader_of(Text source, Arena *arena) {
    static Pattern token = {
        .source = "(?://[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?+|#(?:[^\\n\\\\/]++|\\\\\\r?+\\n?+|/(?!\\*))*+)"
                  "|(?<token>[\\w\\x80-\\xff]++|::|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?+.'|\\S)"};
    HeaderReader reader = {.arena = arena};
    EACH_MATCH (match, &token, source)
        if (match_group(&match, "token").data)
            LIST_PUSH(arena, &reader.tokens, text_copy(arena, match.groups[0]).data);
    return reader;
}

const char *header_peek(const HeaderReader *reader) {
    return reader->at < reader->tokens.count ? reader->tokens.items[reader->at] : "";
}

bool header_take(HeaderReader *reader, const char *token) {
    const bool is_next = strcmp(header_peek(reader), token) == 0;
    reader->at += is_next;
    return is_next;
}

static bool is_word(const char *token) {
    return isalnum((uint8_t)token[0]) || token[0] == '_' || !isascii(token[0]);
}

const char *header_take_name(HeaderReader *reader) {
    return is_word(header_peek(reader)) ? reader->tokens.items[reader->at++] : NULL;
}

void header_skip(HeaderReader *reader) {
    for (size_t depth = 0; reader->at < reader->tokens.count;) {
        const char mark = reader->tokens.items[reader->at++][0];
        depth += mark == '(' || mark == '[' || mark == '{';
        depth -= depth && (mark == ')' || mark == ']' || mark == '}');
        if (!depth)
            return;
    }
}

const char *header_spelled(const HeaderReader *reader, size_t start) {
    Buffer out = {0};
    for (size_t i = start; i < reader->at; i++) {
        const char *token = reader->tokens.items[i], *before = i > start ? reader->tokens.items[i - 1] : "";
        const bool follows_type = is_word(before) || before[0] == '>';
        const bool has_space =
            before[0] == ',' || (follows_type && (is_word(token) || token[0] == '*' || token[0] == '&'));
        buffer_printf(&out, "%s%s", has_space ? " " : "", token);
    }
    return buffer_finish(&out, reader->arena);
}

static bool is_among(const char *token, const char *words) {
    Text rest = text_of(words);
    for (Text word; text_next_word(&rest, &word);)
        if (text_equal(word, text_of(token)))
            return true;
    return false;
}

/* True if `const` was among them. */
static bool take_qualifiers(HeaderReader *reader) {
    bool is_const = false;
    while (is_among(header_peek(reader), "const volatile restrict __restrict __restrict__ register extern inline "
                                         "constexpr virtual explicit mutable typename"))
        is_const |= strcmp(reader->tokens.items[reader->at++], "const") == 0;
    return is_const;
}

static NativeType whole(const char *spelling, size_t bytes, bool is_unsigned) {
    return (NativeType){NATIVE_WHOLE, spelling, .bits = (int)bytes * CHAR_BIT, .is_unsigned = is_unsigned};
}

#define NUMBER_WORDS "signed unsigned char short int long float double"

static NativeType take_number(HeaderReader *reader) {
    Strings words = {0};
    while (is_among(header_peek(reader), NUMBER_WORDS))
        LIST_PUSH(reader->arena, &words, header_take_name(reader));
    const char *spelling = strings_join(reader->arena, &words, " ");
    if (strstr(spelling, "float") || strstr(spelling, "double"))
        return (NativeType){NATIVE_REAL, .spelling = spelling};
    if (strcmp(spelling, "char") == 0)
        return (NativeType){NATIVE_CHAR, .spelling = spelling};
    const size_t bytes = strstr(spelling, "char")        ? 1
                         : strstr(spelling, "short")     ? sizeof(short)
                         : strstr(spelling, "long long") ? sizeof(long long)
                         : strstr(spelling, "long")      ? sizeof(long)
                                                         : sizeof(int);
    return whole(spelling, bytes, strstr(spelling, "unsigned"));
}

/* GCC has a macro for each of these, so the driver needs no header for them. */
static bool find_standard_type(const char *name, NativeType *type) {
    const NamedType rows[] = {
        {"void", {NATIVE_VOID, .spelling = "void"}},
        {"bool", {NATIVE_BOOL, .spelling = "JUDGE_BOOL"}},
        {"_Bool", {NATIVE_BOOL, .spelling = "JUDGE_BOOL"}},
        {"string", {NATIVE_STRING, .spelling = "std::string"}},
        {"string_view", {NATIVE_STRING, .spelling = "std::string"}},
        {"size_t", whole("__SIZE_TYPE__", sizeof(size_t), true)},
        {"ssize_t", whole("__PTRDIFF_TYPE__", sizeof(size_t), false)},
        {"ptrdiff_t", whole("__PTRDIFF_TYPE__", sizeof(size_t), false)},
        {"int8_t", whole("__INT8_TYPE__", 1, false)},
        {"uint8_t", whole("__UINT8_TYPE__", 1, true)},
        {"int16_t", whole("__INT16_TYPE__", 2, false)},
        {"uint16_t", whole("__UINT16_TYPE__", 2, true)},
        {"int32_t", whole("__INT32_TYPE__", 4, false)},
        {"uint32_t", whole("__UINT32_TYPE__", 4, true)},
        {"int64_t", whole("__INT64_TYPE__", 8, false)},
        {"uint64_t", whole("__UINT64_TYPE__", 8, true)},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(rows[i].name, name) == 0) {
            *type = rows[i].type;
            return true;
        }
    }
    return false;
}

static const NativeType *kept(NativeType type, Arena *arena) {
    NativeType *copy = ARENA_NEW(arena, NativeType, 1);
    *copy = type;
    return copy;
}

static const char *spelled_with_const(const NativeType *type, Arena *arena) {
    return type->is_const ? arena_printf(arena, "%s const", type->spelling) : type->spelling;
}

static NativeType take_base(HeaderReader *reader, size_t depth);

static NativeType take_template(HeaderReader *reader, const char *name, size_t depth) {
    Arena *arena = reader->arena;
    LIST_OF(NativeType) held = {0};
    do {
        const NativeType item = native_take_pointers(reader, take_base(reader, depth + 1));
        LIST_PUSH(arena, &held, item);
    } while (header_take(reader, ","));
    while (*header_peek(reader) && strcmp(header_peek(reader), ";") != 0 && !header_take(reader, ">"))
        header_skip(reader);
    const NativeKind kind = is_among(name, "vector deque list")   ? NATIVE_VECTOR
                            : is_among(name, "set unordered_set") ? NATIVE_SET
                            : is_among(name, "map unordered_map") ? NATIVE_MAP
                            : is_among(name, "pair")              ? NATIVE_PAIR
                                                                  : NATIVE_UNSUPPORTED;
    if (!kind || held.count != (kind < NATIVE_MAP ? 1 : 2))
        return (NativeType){0};
    const NativeType *first = held.items, *second = held.count > 1 ? first + 1 : NULL;
    if (!first->kind || (second && !second->kind))
        return (NativeType){0};
    return (NativeType){kind,
                        arena_printf(arena, "std::%s<%s%s%s >", name, spelled_with_const(first, arena),
                                     second ? ", " : "", second ? spelled_with_const(second, arena) : ""),
                        .first = first, .second = second};
}

static NativeType take_named(HeaderReader *reader, size_t depth) {
    const bool is_enum = header_take(reader, "enum") || header_take(reader, "union");
    const bool is_tag = header_take(reader, "struct") || header_take(reader, "class");
    const char *name;
    header_take(reader, "::");
    do
        name = header_take_name(reader);
    while (name && header_take(reader, "::"));
    if (!name || is_enum || depth > MAX_NESTING)
        return (NativeType){0};
    if (header_take(reader, "<"))
        return take_template(reader, name, depth);
    for (size_t i = reader->named.count; i--;)
        if (strcmp(reader->named.items[i].name, name) == 0 &&
            (!is_tag || reader->named.items[i].type.kind == NATIVE_CLASS))
            return reader->named.items[i].type;
    NativeType type = {0};
    if (is_tag)
        return (NativeType){NATIVE_CLASS, arena_printf(reader->arena, "struct %s", name), .tag = name};
    find_standard_type(name, &type);
    return type;
}

static NativeType take_base(HeaderReader *reader, size_t depth) {
    const bool is_const = take_qualifiers(reader);
    const size_t start = reader->at;
    NativeType type = is_among(header_peek(reader), NUMBER_WORDS) ? take_number(reader) : take_named(reader, depth);
    if (!type.spelling)
        type.spelling = header_spelled(reader, start);
    type.is_const |= take_qualifiers(reader) || is_const;
    return type;
}

NativeType native_take_base(HeaderReader *reader) {
    return take_base(reader, 0);
}

static size_t depth_of(const NativeType *type) {
    return type ? 1 + depth_of(type->first) : 0;
}

NativeType native_pointer_to(NativeType type, Arena *arena) {
    if (depth_of(&type) > MAX_NESTING || !type.kind)
        return (NativeType){.spelling = type.spelling};
    return (NativeType){NATIVE_POINTER, arena_printf(arena, "%s *", spelled_with_const(&type, arena)),
                        .first = kept(type, arena)};
}

NativeType native_take_pointers(HeaderReader *reader, NativeType type) {
    while (header_take(reader, "*")) {
        type = native_pointer_to(type, reader->arena);
        type.is_const = take_qualifiers(reader);
    }
    type.is_reference |= header_take(reader, "&");
    if (header_take(reader, "&"))
        return (NativeType){.spelling = arena_printf(reader->arena, "%s &&", type.spelling)};
    return type;
}
