/* Sorts the cases' statements by what they call, and learns from each sort. */
#include "judge/exercise/call_inputs/habits.h"

const char *habits_maker(const CallScript *script, size_t before, const char *name) {
    const CallStatement *origin = script_assignment(script, before, name);
    return origin && origin->name ? origin->name : name;
}

/* "Jar.deposit(,)", "top(,reverse,)", "Jar.size", "xs=" or "xs" */
static Text key_of(const CallScript *script, size_t at, Arena *arena) {
    const CallStatement *statement = &script->items[at];
    Buffer key = {0};
    if (statement->receiver)
        buffer_printf(&key, "%s.", habits_maker(script, at, statement->receiver));
    if (statement->name)
        buffer_put(&key, statement->name);
    else if (statement->target)
        buffer_printf(&key, "%s=", statement->target);
    else
        statement_put(&key, statement, &notation_dialect);
    if (statement->form == STATEMENT_CALL) {
        buffer_put_char(&key, '(');
        EACH_LISTED (CallArgument, argument, statement->arguments)
            buffer_printf(&key, "%s,", argument->keyword ? argument->keyword : "");
    }
    return buffer_finish_text(&key, arena);
}

static Literal arguments_of(const CallScript *script, size_t at, Arena *arena) {
    Literal tuple = {.kind = LITERAL_TUPLE};
    EACH_LISTED (CallArgument, argument, script->items[at].arguments)
        LIST_PUSH(arena, &tuple.items, *script_resolve(script, at, &argument->value));
    return tuple;
}

/* A statement that uses no name may still change what a later one finds. */
static bool is_followed(const CallScript *script, size_t at) {
    for (size_t i = 0; i < at; i++) {
        const char *name = script->items[i].target;
        if (!name || !statement_uses(&script->items[at], name))
            continue;
        for (size_t later = at + 1; later < script->count; later++)
            if (statement_uses(&script->items[later], name))
                return true;
    }
    return !script_uses_name(script, at) && at + 1 < script->count;
}

void habits_learn(Habits *habits, Arena *arena) {
    EACH_LISTED (ExampleCase, example, habits->cases) {
        for (size_t at = 0; at < example->script.count; at++) {
            const size_t place = distinct_place(&habits->keys, arena, key_of(&example->script, at, arena));
            if (place == habits->list.count)
                LIST_PUSH(arena, &habits->list, (Habit){0});
            Habit *habit = &habits->list.items[place];
            const Demand *demand = &example->demands.items[at];
            const Literal arguments = arguments_of(&example->script, at, arena);
            LIST_PUSH(arena, &habit->arguments.seen, arguments);
            if (demand->kind == DEMANDS_VALUE)
                LIST_PUSH(arena, &habit->values, demand->value);
            if (demand->kind == DEMANDS_ERROR)
                LIST_PUSH(arena, &habit->errors, *demand);
            habit->must_print |= demand->printed.data != NULL;
            habit->is_followed = habit->is_followed || is_followed(&example->script, at);
        }
    }
    for (Habit *habit = habits->list.items; habit < habits->list.items + habits->list.count; habit++)
        habit->arguments = domain_of_arguments(&habit->arguments.seen, arena);
}

const Habit *habit_of(const Habits *habits, const CallScript *script, size_t at, Arena *arena) {
    const size_t place = names_find(&habits->keys.places, key_of(script, at, arena));
    return place == NO_NAME ? NULL : &habits->list.items[place];
}

bool habit_is_observed(const Habit *habit) {
    return habit->values.count || habit->errors.count || habit->must_print;
}

Traits habits_mend(const Habits *habits, CallScript *script, bool mends_links, Arena *arena) {
    Traits breaches = 0;
    for (size_t at = 0; at < script->count; at++) {
        const Habit *habit = habit_of(habits, script, at, arena);
        if (!habit)
            continue;
        CallArgument *arguments = script->items[at].arguments.items;
        Literal tuple = arguments_of(script, at, arena);
        if (mends_links)
            domain_mend_links(&habit->arguments, &tuple, arena);
        for (size_t i = 0; i < tuple.items.count; i++)
            if (arguments[i].value.kind == LITERAL_WHOLE)
                arguments[i].value = tuple.items.items[i];
        tuple = arguments_of(script, at, arena);
        breaches |= domain_breaches(&habit->arguments, &tuple, arena);
    }
    return breaches;
}
