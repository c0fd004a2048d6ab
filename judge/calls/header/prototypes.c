/* Reads the declarations of a header: functions, typedefs, namespaces, and the public members of classes. */
#include "judge/calls/header/prototypes.h"

#include "judge/support/text.h"

enum { MAX_SCOPES = 16, MAX_PARAMETERS = 64, MAX_PROTOTYPES = 2000 };

typedef struct {
    HeaderReader reader;
    ExerciseHeader *header;
    bool is_cpp; /* so that a struct can be made, and passed whole */
    size_t depth;
} HeaderParser;

typedef struct {
    const char *prefix;      /* of its namespaces */
    const NativeType *owner; /* optional: the class */
    bool is_private;
} HeaderScope;

static bool is_at(const HeaderReader *reader, const char *token) {
    return strcmp(header_peek(reader), token) == 0;
}

/* Up to its semicolon, or through its body. */
static void skip_declaration(HeaderReader *reader) {
    for (bool is_body = false;
         !is_body && *header_peek(reader) && !is_at(reader, "}") && !header_take(reader, ";");) {
        is_body = is_at(reader, "{");
        header_skip(reader);
        is_body &= !is_at(reader, ",") && !is_at(reader, "{");
    }
}

/* NULL, or the part of it that cannot be made from a value or be turned into one. */
static const NativeType *unsupported_part(const HeaderParser *parser, const NativeType *type, bool is_inner,
                                          bool may_be_array) {
    if (native_is_handle(type) || native_is_c_string(type))
        return NULL;
    if (!type->kind || (type->kind == NATIVE_CLASS && (is_inner || !parser->is_cpp)) ||
        (type->kind == NATIVE_VOID && is_inner) || (native_is_array(type) && !may_be_array))
        return type;
    const bool holds_arrays = may_be_array && native_is_array(type);
    const NativeType *part = type->first ? unsupported_part(parser, type->first, true, holds_arrays) : NULL;
    return part || !type->second ? part : unsupported_part(parser, type->second, true, false);
}

static const char *find_unsupported(const HeaderParser *parser, const Prototype *prototype) {
    const NativeType *result = &prototype->result;
    if (native_is_array(result) && !prototype->gives_length)
        return arena_printf(parser->reader.arena,
                            "%s as a result, unless a last parameter such as `size_t *count` gets its length",
                            result->spelling);
    const NativeType *part =
        unsupported_part(parser, prototype->gives_length ? result->first : result, false, false);
    EACH_LISTED (NativeType, parameter, prototype->parameters)
        part = part ? part : unsupported_part(parser, parameter, parameter->kind == NATIVE_VOID, true);
    return part ? part->spelling : NULL;
}

static void add_prototype(HeaderParser *parser, HeaderScope scope, Prototype prototype) {
    const size_t count = prototype.parameters.count;
    const NativeType *last = count ? &prototype.parameters.items[count - 1] : NULL;
    prototype.gives_length = native_is_array(&prototype.result) && last && native_is_array(last) &&
                             last->first->kind == NATIVE_WHOLE && !last->first->is_const;
    prototype.unsupported = prototype.unsupported ? prototype.unsupported : find_unsupported(parser, &prototype);
    prototype.scope = scope.prefix;
    prototype.owner = scope.owner ? *scope.owner : (NativeType){0};
    if (!scope.is_private && parser->header->prototypes.count < MAX_PROTOTYPES)
        LIST_PUSH(parser->reader.arena, &parser->header->prototypes, prototype);
}

/* `int a[]` is a pointer. A second pair of brackets, or a function's parameters, make a type that has no value. */
static NativeType take_parameter(HeaderReader *reader, bool *has_default) {
    const size_t start = reader->at;
    NativeType type = native_take_pointers(reader, native_take_base(reader));
    header_take_name(reader);
    if (is_at(reader, "[")) {
        header_skip(reader);
        type = native_pointer_to(type, reader->arena);
    }
    *has_default = header_take(reader, "=");
    const bool is_plain = *has_default || is_at(reader, ",") || is_at(reader, ")");
    while (*header_peek(reader) && !is_at(reader, ",") && !is_at(reader, ")"))
        header_skip(reader);
    return is_plain ? type : (NativeType){.spelling = header_spelled(reader, start)};
}

static void take_function(HeaderParser *parser, HeaderScope scope, Prototype prototype, size_t start) {
    HeaderReader *reader = &parser->reader;
    size_t required = 0;
    while (*header_peek(reader) && !header_take(reader, ")")) {
        bool has_default;
        const NativeType type = take_parameter(reader, &has_default);
        if ((type.kind != NATIVE_VOID || prototype.parameters.count) && prototype.parameters.count < MAX_PARAMETERS)
            LIST_PUSH(reader->arena, &prototype.parameters, type);
        required = has_default ? required : prototype.parameters.count;
        header_take(reader, ",");
    }
    prototype.declaration = header_spelled(reader, start);
    while (header_take(reader, "const") || header_take(reader, "noexcept"))
        continue;
    if (header_take(reader, "-") && header_take(reader, ">"))
        prototype.result = native_take_pointers(reader, native_take_base(reader));
    if (header_take(reader, "=") && header_take(reader, "delete"))
        return;
    for (size_t count = prototype.parameters.count + 1; count-- > required;) {
        prototype.parameters.count = count;
        add_prototype(parser, scope, prototype);
    }
}

static void take_declarations(HeaderParser *parser, HeaderScope scope);

static void inherit(HeaderParser *parser, HeaderScope scope, NativeType base) {
    for (size_t i = 0, count = parser->header->prototypes.count; base.tag && i < count; i++) {
        const Prototype member = parser->header->prototypes.items[i];
        if (member.owner.tag && strcmp(member.owner.tag, base.tag) == 0 && member.kind != MEMBER_CONSTRUCTOR)
            add_prototype(parser, scope, member);
    }
}

/* Whether `struct NAME {`, `class NAME : BASE {` or `class NAME;` is next. */
static bool starts_class(HeaderReader reader) {
    if (!header_take(&reader, "struct") && !header_take(&reader, "class"))
        return false;
    header_take_name(&reader);
    header_take(&reader, "final");
    return is_at(&reader, "{") || is_at(&reader, ":") || is_at(&reader, ";");
}

/* A class that declares no constructor has a plain one, which is listed last. */
static NativeType take_class(HeaderParser *parser, HeaderScope outer) {
    HeaderReader *reader = &parser->reader;
    Arena *arena = reader->arena;
    const bool is_class = header_take(reader, "class");
    header_take(reader, "struct");
    const char *name = header_take_name(reader);
    const char *spelling = !name            ? NULL
                           : outer.owner    ? arena_printf(arena, "%s::%s", outer.owner->spelling, name)
                           : parser->is_cpp ? arena_printf(arena, "%s%s", outer.prefix, name)
                                            : arena_printf(arena, "struct %s", name);
    const NativeType type = {NATIVE_CLASS, spelling, .tag = name ? name : arena_printf(arena, "%zu", reader->at)};
    if (name)
        LIST_PUSH(arena, &reader->named, (NamedType){name, type});
    const HeaderScope scope = {outer.prefix, &type, outer.is_private || !name};
    NativeType base = {0};
    header_take(reader, "final");
    if (header_take(reader, ":") && (header_take(reader, "public") || !is_class))
        base = native_take_base(reader);
    while (*header_peek(reader) && !is_at(reader, "{") && !is_at(reader, ";"))
        header_skip(reader);
    if (!name && is_at(reader, "{"))
        header_skip(reader);
    if (!name || !header_take(reader, "{"))
        return type;
    const size_t first = parser->header->prototypes.count;
    take_declarations(parser, (HeaderScope){scope.prefix, &type, is_class || outer.is_private});
    bool has_constructor = !parser->is_cpp;
    for (size_t i = first; i < parser->header->prototypes.count; i++)
        has_constructor |= parser->header->prototypes.items[i].kind == MEMBER_CONSTRUCTOR;
    if (!has_constructor)
        add_prototype(parser, scope,
                      (Prototype){MEMBER_CONSTRUCTOR, name, .result = type,
                                  .declaration = arena_printf(arena, "%s()", name)});
    inherit(parser, scope, base);
    return type;
}

static void name_type(HeaderParser *parser, HeaderScope scope, const char *name, NativeType type) {
    Arena *arena = parser->reader.arena;
    if (!type.kind || native_is_handle(&type))
        type.spelling = arena_printf(arena, "%s%s", type.kind ? scope.prefix : "", name);
    LIST_PUSH(arena, &parser->reader.named, (NamedType){name, type});
}

static void take_typedef(HeaderParser *parser, HeaderScope scope) {
    HeaderReader *reader = &parser->reader;
    NativeType base = starts_class(*reader) ? take_class(parser, scope) : native_take_base(reader);
    if (is_at(reader, "{"))
        header_skip(reader);
    do {
        /* A struct without a tag goes by the first name that it is given. */
        base.spelling = base.spelling ? base.spelling : header_peek(reader);
        const NativeType type = native_take_pointers(reader, base);
        const char *name = header_take_name(reader);
        if (!name)
            return;
        name_type(parser, scope, name, is_at(reader, ",") || is_at(reader, ";") ? type : (NativeType){0});
    } while (header_take(reader, ","));
}

static void take_alias(HeaderParser *parser, HeaderScope scope) {
    HeaderReader *reader = &parser->reader;
    const char *name = header_take_name(reader);
    if (name && header_take(reader, "="))
        name_type(parser, scope, name, native_take_pointers(reader, native_take_base(reader)));
}

static void take_fields(HeaderParser *parser, HeaderScope scope, Prototype field, NativeType base) {
    HeaderReader *reader = &parser->reader;
    field.kind = MEMBER_FIELD;
    while (field.name) {
        field.declaration = field.name;
        field.unsupported = is_at(reader, "[") ? "an array as a field" : NULL;
        add_prototype(parser, scope, field);
        if (!header_take(reader, ","))
            return;
        field.result = native_take_pointers(reader, base);
        field.name = header_take_name(reader);
    }
}

static void take_member(HeaderParser *parser, HeaderScope scope) {
    HeaderReader *reader = &parser->reader;
    const size_t start = reader->at;
    const bool is_template = header_take(reader, "template");
    while (is_template && *header_peek(reader) && !header_take(reader, ">"))
        header_skip(reader);
    while (is_at(reader, "["))
        header_skip(reader);
    const bool is_static = header_take(reader, "static");
    const NativeType base = native_take_base(reader);
    Prototype prototype = {!scope.owner ? MEMBER_FUNCTION
                           : is_static  ? MEMBER_STATIC
                                        : MEMBER_METHOD,
                           .result = native_take_pointers(reader, base),
                           .unsupported = is_template ? "template" : NULL};
    prototype.name = header_take_name(reader);
    if (!prototype.name && scope.owner && base.tag && strcmp(base.tag, scope.owner->tag) == 0) {
        prototype.kind = MEMBER_CONSTRUCTOR;
        prototype.name = base.tag;
    }
    if (prototype.name && header_take(reader, "("))
        take_function(parser, scope, prototype, start);
    else if (scope.owner && prototype.kind != MEMBER_CONSTRUCTOR && prototype.name &&
             strcmp(prototype.name, "operator") != 0)
        take_fields(parser, scope, prototype, base);
}

/* `namespace a::b {` and `extern "C" {`. */
static bool take_inner_scope(HeaderParser *parser, HeaderScope scope) {
    HeaderReader *reader = &parser->reader, ahead = *reader;
    const bool is_namespace = header_take(&ahead, "namespace");
    if (!is_namespace && !(header_take(&ahead, "extern") && header_take(&ahead, "\"C\"")))
        return false;
    for (const char *name; is_namespace && (name = header_take_name(&ahead)); header_take(&ahead, "::"))
        scope.prefix = arena_printf(reader->arena, "%s%s::", scope.prefix, name);
    reader->at = ahead.at;
    if (header_take(reader, "{"))
        take_declarations(parser, scope);
    return true;
}

static bool take_access(HeaderReader *reader, HeaderScope *scope) {
    const bool is_public = header_take(reader, "public");
    if (!is_public && !header_take(reader, "private") && !header_take(reader, "protected"))
        return false;
    scope->is_private = !is_public;
    header_take(reader, ":");
    return true;
}

static void take_declarations(HeaderParser *parser, HeaderScope scope) {
    HeaderReader *reader = &parser->reader;
    if (++parser->depth > MAX_SCOPES)
        reader->at = reader->tokens.count;
    while (*header_peek(reader) && !header_take(reader, "}")) {
        if (take_access(reader, &scope) || take_inner_scope(parser, scope))
            continue;
        if (header_take(reader, "typedef"))
            take_typedef(parser, scope);
        else if (header_take(reader, "using"))
            take_alias(parser, scope);
        else if (starts_class(*reader))
            take_class(parser, scope);
        else if (!is_at(reader, "friend"))
            take_member(parser, scope);
        skip_declaration(reader);
    }
    parser->depth--;
}

ExerciseHeader header_read(const char *name, Text text, Arena *arena) {
    ExerciseHeader header = {name, .text = text};
    HeaderParser parser = {header_reader_of(text, arena), &header, .is_cpp = !text_ends_with(text_of(name), ".h")};
    for (const char *const *word = (const char *const[]){"class", "namespace", "::", "public", NULL}; *word; word++)
        parser.is_cpp |= strings_contain(&parser.reader.tokens, *word);
    while (*header_peek(&parser.reader))
        take_declarations(&parser, (HeaderScope){.prefix = ""});
    return header;
}
