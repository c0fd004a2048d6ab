/* Memory with one lifetime. A case allocates from its arena and frees nothing; the arena is reset for the next. */
#pragma once

#include "judge/support/error.h"

#include <stdarg.h>

typedef struct ArenaBlock ArenaBlock;

/* A zeroed Arena is empty and ready. One thread uses it at a time. */
typedef struct {
    ArenaBlock *blocks;
    char *next;
    size_t left;
} Arena;

/* These never return NULL: running out of memory ends the program. */
void *arena_take(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_take_zeroed(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void *arena_enlarge(Arena *arena, void *items, size_t count, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));
char *arena_copy(Arena *arena, const char *bytes, size_t length);
char *arena_string(Arena *arena, const char *string);
/* NULL stays NULL. */
char *arena_optional_string(Arena *arena, const char *string);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vprintf(Arena *arena, const char *format, va_list arguments);

/* Invalidates every allocation, and keeps one small block for the next use. */
void arena_reset(Arena *arena);
void arena_release(Arena *arena);
/* What `other` holds lasts as long as `arena` from now on, and `other` is empty. */
void arena_adopt(Arena *arena, Arena *other);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_take_zeroed(arena, count, sizeof(Type)))

/* A list that grows inside an arena. A zeroed one is empty. */
#define LIST_OF(Type)                                                                                              \
    struct {                                                                                                       \
        Type *items;                                                                                               \
        size_t count, capacity;                                                                                    \
    }

/* Room for one more item. */
static inline void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    return count < *capacity ? items : arena_enlarge(arena, items, count, capacity, size);
}

#define LIST_PUSH(arena, list, ...)                                                                                \
    ((list)->items = arena_grow(arena, (list)->items, (list)->count, &(list)->capacity, sizeof *(list)->items),    \
     (void)((list)->items[(list)->count++] = (__VA_ARGS__)))

/* Pushes each item of another list. */
#define LIST_APPEND(arena, list, more)                                                                             \
    for (size_t appended = 0; appended < (more)->count; appended++)                                                \
    LIST_PUSH(arena, list, (more)->items[appended])

/* Points `item` at each item in turn. The list must not grow meanwhile. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type, and a name to declare.
#define EACH_LISTED(Type, item, list)                                                                              \
    for (const Type *item = (list).items; item && item != (list).items + (list).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

typedef LIST_OF(const char *) Strings;

/* Copies a list that ends with NULL. */
void strings_append(Arena *arena, Strings *strings, const char *const *more);
