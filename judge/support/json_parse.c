/* From bytes to a checked tree, with a line and column for whatever stops that. */
#include "judge/support/json_document.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>

/* cJSON's hooks are process-wide, so they find the arena of the calling thread here. */
static _Thread_local Arena *tree_arena;

static void *take_from_arena(size_t size) {
    return arena_take(tree_arena, size);
}

static void leave_in_arena(void *memory) {
    (void)memory;
}

static void install_hooks(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = take_from_arena, .free_fn = leave_in_arena});
}

/* Parses one value at the start of `text`; `end` is where it stopped, or where it went wrong. */
static cJSON *parse_value(Arena *arena, Text text, const char **end) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_hooks);
    tree_arena = arena;
    return cJSON_ParseWithLengthOpts(text.data, text.length + 1, end, false);
}

static bool fail_at(JsonDocument *document, size_t first_line, const char *where, const char *message) {
    size_t line = first_line, column = 1;
    for (const char *c = document->source.data; c < where; c++) {
        if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
            line++;
            column = 1;
        } else if (((uint8_t)*c & 0xc0) != 0x80) {
            column++;
        }
    }
    document->failed = true;
    return fail(document->error, STATUS_INVALID, "line %zu, column %zu: %s", line, column, message);
}

static const char *skip_space(const char *at) {
    return at + strspn(at, " \t\r\n");
}

/* What the text looks like up to the place where cJSON gave up. */
typedef struct {
    size_t depth;
    const char *open_string; /* the quote of a string that is not closed by then */
    const char *last;        /* the last character outside white space */
} Context;

static Context context_before(Text source, const char *where) {
    Context context = {0};
    for (const char *c = source.data; c < where; c++) {
        if (*c == '"')
            context.open_string = context.open_string ? NULL : c;
        else if (context.open_string)
            c += *c == '\\';
        else if (*c == '[' || *c == '{')
            context.depth++;
        else if (*c == ']' || *c == '}')
            context.depth--;
        if (!strchr(" \t\r\n", *c))
            context.last = c;
    }
    return context;
}

static bool fail_syntax(JsonDocument *document, size_t first_line, const char *where) {
    const Text source = document->source;
    Context context = context_before(source, where);
    /* Where a key should start, cJSON points one byte past the offender. */
    if (!context.open_string && context.last && context.last == where - 1) {
        const Context earlier = context_before(source, where - 1);
        const bool starts_value = strchr("[{", where[-1]) || (strchr("0123456789", where[-1]) && earlier.depth);
        if (earlier.last && strchr("{,", *earlier.last) && !starts_value) {
            context = earlier;
            where--;
        }
    }
    const char *wanted = !context.last                   ? "expected a JSON value such as {...}"
                         : strchr("{[,:", *context.last) ? "expected a value or a key, with text in double quotes"
                                                         : "expected a comma, a colon or a closing bracket";
    Text rest = text_of(where), found = rest;
    text_next_line(&rest, &found);
    if (context.open_string)
        wanted = *where == '\\' ? "a backslash in a string is written \\\\" : "this string is never closed";
    else if (!*where)
        return fail_at(document, first_line, where,
                       "the JSON ends too early; a value or a closing bracket is missing");
    else if (context.depth >= CJSON_NESTING_LIMIT)
        wanted = "lists and objects may be nested 1,000 deep at most";
    else if (context.last && *context.last == ',' && strchr("]}", *where))
        wanted = "no comma may come before a closing bracket";
    else if (text_starts_with(found, "“") || text_starts_with(found, "”") || *where == '\'')
        wanted = "text goes in straight double quotes";
    else if (strchr("/#", *where))
        wanted = "JSON has no comments";
    const char *shown = text_quoted(document->arena, text_prefix(text_trim(found), 24));
    return fail_at(document, first_line, where,
                   arena_printf(document->arena, "invalid JSON at %s; %s", shown, wanted));
}

/* cJSON also reads \u as NUL when four hex digits do not follow. */
static const char *find_escaped_nul(const char *source) {
    for (const char *c = source; (c = strchr(c, '\\')) && c[1]; c += 2)
        if (c[1] == 'u' && (strspn(c + 2, "0") >= 4 || strspn(c + 2, "0123456789abcdefABCDEF") < 4))
            return c;
    return NULL;
}

/* A number whose fraction is too fine for a double, so that it would pass for a whole one. Up to the limit for an
 * amount, such a fraction starts with seven zeros or seven nines. */
static const char *find_lost_fraction(const char *source) {
    if (!strstr(source, ".0000000") && !strstr(source, ".9999999"))
        return NULL;
    bool in_string = false;
    for (const char *c = source; *c; c++) {
        in_string ^= *c == '"';
        c += *c == '\\';
        if (in_string || !isdigit((uint8_t)*c))
            continue;
        char *end;
        const double number = strtod(c, &end);
        const char *point = c + strspn(c, "0123456789");
        const bool plain = *point == '.' && point + 1 + strspn(point + 1, "0123456789") == end;
        const bool whole = number >= 0x1p53 || number == (double)(int64_t)number;
        if (plain && whole && point + 1 + strspn(point + 1, "0") < end)
            return c;
        c = end - 1;
    }
    return NULL;
}

/* cJSON rounds a number, and refuses one of over 63 characters. So it gets a copy in which each is a 0, padded to
 * the same length so that errors keep their place. */
static Text without_numbers(Arena *arena, Text source, Strings *spellings) {
    char *copy = arena_copy(arena, source.data, source.length);
    bool in_string = false;
    for (char *c = copy; *c; c++) {
        in_string ^= *c == '"';
        if (*c == '\\' && c[1]) {
            c++;
        } else if (!in_string && (*c == '-' || isdigit((uint8_t)*c))) {
            char *end;
            (void)strtod(c, &end);
            const size_t length = strspn(c, "0123456789+-.eE");
            if (end != c + length)
                break;
            LIST_PUSH(arena, spellings, arena_copy(arena, c, length));
            memset(c, ' ', length);
            *c = '0';
        }
    }
    return (Text){copy, source.length};
}

/* Gives each number its spelling, in the order of the text. Returns the first that is left over. */
static const char **spell_numbers(cJSON *node, const char **spellings) {
    if (node->type == cJSON_Number)
        node->valuestring = (char *)*spellings++;
    for (cJSON *child = node->child; child; child = child->next)
        spellings = spell_numbers(child, spellings);
    return spellings;
}

static bool build_tree(JsonDocument *document, size_t first_line, bool exact) {
    const Text source = document->source;
    const size_t valid = text_valid_length(source);
    if (valid < source.length)
        return fail_at(document, first_line, source.data + valid,
                       arena_printf(document->arena, "the input is not UTF-8 (byte 0x%02x); save it as UTF-8",
                                    (uint8_t)source.data[valid]));
    if (!*skip_space(source.data))
        return fail_at(document, first_line, source.data, "the input is empty; expected JSON");
    const char *end;
    Strings spellings = {0};
    const Text parsed = exact ? without_numbers(document->arena, source, &spellings) : source;
    cJSON *root = parse_value(document->arena, parsed, &end);
    end = source.data + ((root ? skip_space(end) : end) - parsed.data);
    if (!root)
        return fail_syntax(document, first_line, end);
    if (*end)
        return fail_at(document, first_line, end,
                       *end == '{' ? "a second JSON value follows the first; for one case a line, use --jsonl"
                                   : "text follows the end of the JSON; expected nothing more");
    if ((end = find_escaped_nul(source.data)))
        return fail_at(document, first_line, end,
                       strspn(end + 2, "0") >= 4 ? "a string may not hold \\u0000"
                                                 : "a backslash in a string is written \\\\");
    if (exact)
        spell_numbers(root, spellings.items);
    else if ((end = find_lost_fraction(source.data)))
        return fail_at(document, first_line, end,
                       "this number has more decimals than can be held; write it with fewer");
    document->root = root;
    return true;
}

static int compare_keys(const void *a, const void *b) {
    return strcmp((*(const cJSON *const *)a)->string, (*(const cJSON *const *)b)->string);
}

const cJSON **json_sorted_members(Arena *arena, const cJSON *object, size_t *count) {
    *count = (size_t)cJSON_GetArraySize(object);
    const cJSON **members = ARENA_NEW(arena, const cJSON *, *count), **next = members;
    for (const cJSON *member = object->child; member; member = member->next)
        *next++ = member;
    qsort(members, *count, sizeof(const cJSON *), compare_keys);
    return members;
}

static void refuse_duplicate_keys(JsonDocument *document, const cJSON *node) {
    if (node->type == cJSON_Object) {
        size_t count;
        const cJSON **members = json_sorted_members(document->arena, node, &count);
        for (size_t i = 1; i < count; i++)
            if (compare_keys(&members[i - 1], &members[i]) == 0)
                json_fail((Json){.document = document, .node = members[i]}, "duplicate key; give it once");
    }
    for (const cJSON *child = node->child; child; child = child->next)
        if (child->child)
            refuse_duplicate_keys(document, child);
}

static Json parse(Arena *arena, Text text, size_t first_line, bool exact, Buffer *warnings, Error *error) {
    text = text_without_bom(text);
    JsonDocument *document = ARENA_NEW(arena, JsonDocument, 1);
    *document = (JsonDocument){.arena = arena,
                               .source = {arena_copy(arena, text.data, text.length), text.length},
                               .warnings = warnings,
                               .error = error};
    if (build_tree(document, first_line, exact) && document->root)
        refuse_duplicate_keys(document, document->root);
    return (Json){.document = document, .node = document->root};
}

Json json_parse(Arena *arena, Text text, size_t first_line, Buffer *warnings, Error *error) {
    return parse(arena, text, first_line, false, warnings, error);
}

Json json_parse_exact(Arena *arena, Text text, Error *error) {
    const Json root = parse(arena, text, 1, true, NULL, error);
    bool in_string = false;
    const char *start = root.document->source.data;
    for (const char *c = start; json_ok(root) && *c; c++) {
        in_string ^= *c == '"';
        c += *c == '\\';
        const char before = (char)(c > start ? c[-1] : ' ');
        const bool starts_number = !isdigit((uint8_t)before) && !strchr(".eE+", before) &&
                                   !(before == '-' && c > start + 1 && strchr("eE", c[-2]));
        if ((uint8_t)*c < ' ' && (in_string || !strchr("\t\r\n", *c)))
            fail_at(root.document, 1, c, "a control character must be escaped, inside a string");
        else if (!in_string && *c == '0' && starts_number && isdigit((uint8_t)c[1]))
            fail_at(root.document, 1, c, "a number may not start with 0");
        else if (!in_string && *c == '.' && !(isdigit((uint8_t)before) && isdigit((uint8_t)c[1])))
            fail_at(root.document, 1, c, "a decimal point needs a digit on both sides");
    }
    return root;
}

/* cJSON keeps no positions and would round a long number, so the members are stepped over once more. */
Text json_source_of(Json root, const char *key) {
    JsonDocument *document = root.document;
    if (!cJSON_IsObject(document->root) || !cJSON_GetObjectItemCaseSensitive(document->root, key))
        return (Text){0};
    const Text source = document->source;
    const char *at = strchr(source.data, '{');
    for (;;) {
        const cJSON *name = parse_value(document->arena, text_from(source, (size_t)(at + 1 - source.data)), &at);
        const char *value = strchr(at, ':') + 1;
        parse_value(document->arena, text_from(source, (size_t)(value - source.data)), &at);
        if (strcmp(name->valuestring, key) == 0)
            return text_trim((Text){value, (size_t)(at - value)});
        at = strchr(at, ',');
    }
}
