/* Sentences on the screen, wrapped to its width. */
#pragma once

#include "variants/monopoly/play.h"

void play_say(Table *table, const char *format, ...) PRINTF_LIKE(2);
/* On as few lines as will do, with a comma between items and none of them split. */
void play_say_list(Table *table, const char *label, Strings items);

/* The observer: it adds each event to the news. */
void play_hear(Observer *self, const Game *game, const Event *event);
void play_add_news(Table *table, const char *sentence);
void play_show_news(Table *table);
