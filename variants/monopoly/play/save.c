/* A signal or a closed terminal is treated as the end of input, so every way out passes the same check for an
 * unsaved game. */
#include "variants/monopoly/play/save.h"

#include "judge/support/grammar.h"
#include "judge/support/system/console.h"
#include "judge/support/system/file.h"
#include "judge/support/text.h"
#include "variants/monopoly/exercise/save.h"
#include "variants/monopoly/play/input.h"
#include "variants/monopoly/play/table.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static volatile sig_atomic_t stopped;

/* Closing the input also ends a read that was just about to begin, which the signal itself would miss. */
static void note_signal(int number) {
    if (number == SIGINT || stopped)
        return;
    stopped = true;
    close(STDIN_FILENO);
}

/* Without SA_RESTART, so that a read ends as it does at the end of input. */
void play_catch_signals(void) {
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool play_ask(Table *table, const char *prompt, Text *answer) {
    return !stopped && session_ask(table->session, prompt, answer);
}

typedef enum { REPLY_YES, REPLY_NO, REPLY_CANCEL, REPLY_OTHER } Reply;

static Pattern replies[] = {
    {.source = "^(?:y|yes|j|ja)$", REPLY_YES},
    {.source = "^(?:n|no|nej)$", REPLY_NO},
    {.source = "^(?:c|cancel|f|fortryd)$", REPLY_CANCEL},
};

static Reply reply_of(Table *table, Text answer) {
    Match match;
    const bool known = GRAMMAR_MATCH(replies, text_fold(&table->scratch, answer), &match);
    return known ? (Reply)match.pattern->meaning : REPLY_OTHER;
}

static const char *danish_cause(int cause) {
    switch (cause) {
    case ENOENT:
    case ENOTDIR:
        return "Mappen findes ikke";
    case EACCES:
    case EPERM:
    case EROFS:
        return "Der må ikke skrives der";
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "Der er ikke plads";
    case EISDIR:
        return "Det er en mappe";
    default:
        return strerror(cause);
    }
}

static bool write_game(Table *table, const char *path) {
    Buffer json = {0};
    json_open_object(&json, NULL);
    save_write(&table->game, &json);
    /* Left out for English, since earlier releases warn of a key that they do not know. */
    if (table->session->language != LANGUAGE_ENGLISH)
        json_put_string(&json, "language", language_codes[table->session->language]);
    json_close_object(&json);
    buffer_put_char(&json, '\n');
    const bool saved = file_replace(path, buffer_text(&json), &table->save_error);
    const int cause = errno;
    buffer_release(&json);
    table->save_failed = table->unsaved = !saved;
    if (saved) {
        table->file = arena_string(&table->arena, path);
        play_say(table, WORDED(table, "Saved in %s. Go on with --load.", "Gemt i %s. Spil videre med --load."),
                 path);
    } else {
        play_say(table,
                 WORDED(table, "The game could not be saved in %s: %s.", "Spillet kunne ikke gemmes i %s: %s."),
                 path, WORDED(table, strerror(cause), danish_cause(cause)));
    }
    return saved;
}

/* The name is claimed first, so that two games in one folder cannot choose the same. */
static bool write_new_file(Table *table) {
    const char *path;
    int descriptor, number = 0;
    do {
        path = arena_printf(&table->scratch, "%s-save-%d.json", table->variant, ++number);
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor >= 0)
        close(descriptor);
    const bool saved = write_game(table, path);
    if (!saved && descriptor >= 0)
        unlink(path);
    return saved;
}

/* People type quotes and "~/" here as they would to a shell. */
static const char *path_of(Arena *arena, Text typed) {
    if (typed.length > 2 && strchr("\"'", typed.data[0]) && typed.data[typed.length - 1] == typed.data[0])
        typed = (Text){typed.data + 1, typed.length - 2};
    const char *path = arena_copy(arena, typed.data, typed.length), *home = getenv("HOME");
    return home && text_starts_with(typed, "~/") ? path_join(arena, home, path + 2) : path;
}

static bool may_replace(Table *table, const char *path) {
    if (!table->session->interactive || !file_exists(path) || (table->file && !strcmp(path, table->file)))
        return true;
    Text answer;
    if (play_ask(table,
                 WORDED(table, "That file exists. Replace it? (yes, no) ",
                        "Filen findes. Skal den erstattes? (ja, nej) "),
                 &answer) &&
        reply_of(table, answer) == REPLY_YES)
        return true;
    play_say(table, WORDED(table, "Not saved.", "Ikke gemt."));
    return false;
}

bool play_save(Table *table, Text typed) {
    if (!typed.length)
        return table->file ? write_game(table, table->file) : write_new_file(table);
    if (text_has_controls(typed)) {
        play_say(table,
                 WORDED(table, "Not saved: %s has control characters.", "Ikke gemt: %s indeholder styretegn."),
                 text_quoted(&table->scratch, typed));
        return false;
    }
    const char *path = path_of(&table->scratch, typed);
    if (table->session->record && path_same(&table->scratch, path, table->session->record)) {
        play_say(table, WORDED(table, "Not saved: --record will write to that file. Name another.",
                               "Ikke gemt: --record skriver til den fil. Vælg en anden."));
        return false;
    }
    return may_replace(table, path) && write_game(table, path);
}

/* For when nobody can be asked. It does not make up for a failed save: whoever asked for that file must find out.
 */
static void rescue(Table *table) {
    const bool failed_before = table->save_failed;
    const bool saved = write_new_file(table);
    table->save_failed |= failed_before;
    session_flush(table->session);
    if (saved && (table->session->broken || console_closed()))
        console_note(WORDED(table, "the game is saved in %s", "spillet er gemt i %s"), table->file);
}

bool play_quit(Table *table) {
    const char *question = WORDED(table, "Save the game first? (yes, save FILE, no, cancel) ",
                                  "Skal spillet gemmes først? (ja, gem FIL, nej, fortryd) ");
    while (table->unsaved) {
        Text answer, file = text_of("");
        if (!play_ask(table, question, &answer)) {
            rescue(table);
            break;
        }
        const Reply reply = reply_of(table, answer);
        if (reply == REPLY_NO || reply == REPLY_CANCEL)
            return reply == REPLY_NO;
        if (reply == REPLY_YES || play_read_request(table, answer, &file) == ASK_SAVE)
            play_save(table, file);
        else
            play_say(table, WORDED(table, "Sorry: type one of those answers.", "Beklager: skriv et af de svar."));
    }
    return true;
}

bool play_end_of_input(Table *table) {
    if (table->session->interactive)
        return play_quit(table);
    if (table->unsaved)
        rescue(table);
    return true;
}
