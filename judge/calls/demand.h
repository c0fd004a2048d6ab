/* What a statement must do. A case's golden has a line for each statement, which is empty if it need only not fail:
 *
 *     3          raises ValueError          prints "a\n"          prints "a\n" None */
#pragma once

#include "judge/calls/literal.h"

typedef enum { DEMANDS_NOTHING, DEMANDS_VALUE, DEMANDS_ERROR } DemandKind;

typedef struct {
    DemandKind kind;
    Literal value;
    const char *error; /* NULL if any will do */
    Text printed;      /* absent if it may print anything */
} Demand;

typedef LIST_OF(Demand) Demands;

static inline bool demand_is_blank(const Demand *demand) {
    return demand->kind == DEMANDS_NOTHING && !demand->printed.data;
}

/* Adds what one line says to `demand`. */
bool demand_read(Text line, Arena *arena, Demand *demand, Error *error);
/* `between` follows what it prints, if there is more. */
void demand_put(Buffer *out, const Demand *demand, const char *between);

/* One for each of `count` statements. An absent golden demands nothing. */
bool demands_read(Text golden, size_t count, Arena *arena, Demands *demands, Error *error);
/* Absent if they demand nothing at all. */
Text demands_text(const Demands *demands, Arena *arena);
