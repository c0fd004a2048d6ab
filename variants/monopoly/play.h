/* judge play: people and bots at one terminal.
 *
 * The game scrolls, so that it reads the same on a pipe. A person's turn opens with the board, and what has
 * happened since the last question comes under it: on a low screen it is the board that scrolls away, not the news.
 */
#pragma once

#include "variants/monopoly/command.h"

enum { SCREEN_COLUMNS = 80 };

typedef struct {
    Observer observer;
    Session *session;
    const char *variant;
    Game game;
    Arena arena;   /* lasts as long as the game */
    Arena scratch; /* lasts for one question */

    Buffer news;                   /* events not shown yet, a paragraph to a line */
    int board_round, board_player; /* the turn for which the board was last drawn */

    const char *file; /* where the game was last loaded from or saved, or NULL */
    bool unsaved;     /* a person has decided something since then */
    bool save_failed; /* the last save that was asked for, for the reason in `save_error` */
    Error save_error;
} Table;

/* A macro, so that the compiler checks both formats. */
#define WORDED(table, english, danish) ((table)->session->language == LANGUAGE_DANISH ? (danish) : (english))

bool play_edition(const char *variant, const Edition *built_in, Session *session, Error *error);
