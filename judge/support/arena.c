/* An arena, as a chain of blocks that are each handed out from the front. A reset keeps one block, so a stream of
 * small cases does not go back to malloc. */
#include "judge/support/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under a sanitizer each allocation is a block of its own, so that overruns are seen. */
#ifdef SANITIZED
enum { BLOCK_SIZE = 1, ALIGNMENT = 1 };
#else
enum { BLOCK_SIZE = 32 * 1024, ALIGNMENT = alignof(max_align_t) };
#endif

struct ArenaBlock {
    ArenaBlock *older;
    size_t size;
    alignas(max_align_t) char bytes[];
};

/* Kept apart, so that the usual path saves no registers. */
static __attribute__((noinline)) void *take_from_new_block(Arena *arena, size_t needed) {
    const size_t size = needed > BLOCK_SIZE ? needed : BLOCK_SIZE;
    ArenaBlock *block = malloc(sizeof *block + size);
    if (!block)
        die("out of memory");
    block->older = arena->blocks;
    block->size = size;
    *arena = (Arena){.blocks = block, .next = block->bytes + needed, .left = size - needed};
    return block->bytes;
}

void *arena_take(Arena *arena, size_t size) {
    size = size ? (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    if (size > arena->left)
        return take_from_new_block(arena, size);
    char *taken = arena->next;
    arena->next += size;
    arena->left -= size;
    return taken;
}

void *arena_take_zeroed(Arena *arena, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || total > SIZE_MAX / 2)
        die("out of memory");
    return memset(arena_take(arena, total), 0, total);
}

void *arena_enlarge(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    *capacity = count < 4 ? 8 : count * 2;
    void *larger = arena_take(arena, *capacity * size);
    return count ? memcpy(larger, items, count * size) : larger;
}

char *arena_copy(Arena *arena, const char *bytes, size_t length) {
    char *copy = arena_take(arena, length + 1);
    if (length)
        memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

char *arena_string(Arena *arena, const char *string) {
    return arena_copy(arena, string, strlen(string));
}

char *arena_optional_string(Arena *arena, const char *string) {
    return string ? arena_string(arena, string) : NULL;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    char small[256];
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(small, sizeof small, format, arguments);
    char *text = arena_take(arena, length + 1);
    if (length < sizeof small)
        memcpy(text, small, length + 1);
    else
        vsnprintf(text, length + 1, format, again);
    va_end(again);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_reset(Arena *arena) {
    ArenaBlock *kept = NULL;
    for (ArenaBlock *block = arena->blocks, *older; block; block = older) {
        older = block->older;
        if (!kept && block->size == BLOCK_SIZE)
            kept = block;
        else
            free(block);
    }
    *arena = (Arena){0};
    if (kept) {
        kept->older = NULL;
        *arena = (Arena){.blocks = kept, .next = kept->bytes, .left = kept->size};
    }
}

void arena_release(Arena *arena) {
    arena_reset(arena);
    free(arena->blocks);
    *arena = (Arena){0};
}

void arena_adopt(Arena *arena, Arena *other) {
    ArenaBlock **end = &other->blocks;
    while (*end)
        end = &(*end)->older;
    *end = arena->blocks;
    arena->blocks = other->blocks;
    *other = (Arena){0};
}

void strings_append(Arena *arena, Strings *strings, const char *const *more) {
    for (; *more; more++)
        LIST_PUSH(arena, strings, *more);
}
