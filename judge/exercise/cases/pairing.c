/* Takes the words for input and output out of a path. What is left is its key, which an input shares with its
 * answer. A last such word, and an ending that says nothing, are its tail, which may be there in only one of them:
 *
 *     path                    key            words              tail
 *     input/input00.txt       ?/?00          input, input       .txt
 *     expected/output00.txt   ?/?00          expected, output   .txt
 *     in/5.in                 ?/5            in                 .in
 *     out/5.txt               ?/5            out                .txt
 *     sign-in/t.in.3          sign-?/t.?.3   in, in
 *     sign-in/t.out.3         sign-?/t.?.3   in, out                    the first is in both, and so says nothing
 */
#include "judge/exercise/cases/pairing.h"

#include "judge/support/distinct.h"
#include "judge/support/grammar.h"
#include "judge/support/text.h"

#include <ctype.h>
#include <strings.h>

/* A word ends where its letters do, or where a capital follows a small letter. */
#define WORD(words) "(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:" words ")(?:(?![A-Za-z])|(?<=[a-z])(?=[A-Z]))"
#define INPUT_WORD WORD("in|inp|inputs?|stdin")
#define OUTPUT_WORD                                                                                                \
    WORD("out|outp|outputs?|stdout|ans|answers?|exp|expect|expected|sol|solutions?|ok|res|results?|gold|golden|"   \
         "correct")
/* The old archives of USACO and others have I.1 and O.1. */
#define LETTER(letter) "(?<![^/])(?i:" letter ")(?=\\.\\d)"

static Pattern role_word = {.source = INPUT_WORD "|" LETTER("i") "|(?<output>" OUTPUT_WORD "(?:[._ -]?+" OUTPUT_WORD
                                                                 "){0,2}|" LETTER("o") ")"};
static Pattern plain_ending = {.source = "(?i)\\.(?:txt|text|json|dat)$"};

typedef enum { SAYS_NOTHING, SAYS_INPUT, SAYS_OUTPUT } PathRole;

typedef struct {
    PathRole role;
    Text text;
} RoleWord;

typedef struct {
    Text key;
    LIST_OF(RoleWord) words;
    RoleWord tail;
} RoledPath;

static RoledPath read_path(const char *path, bool may_end_in_word, Arena *arena) {
    const Text whole = text_of(path);
    Match ending;
    const Text body = {path, whole.length -
                                 (pattern_find(&plain_ending, whole, 0, &ending) ? ending.groups[0].length : 0)};
    RoledPath read = {.tail.text = text_from(whole, body.length)};
    Buffer key = {0};
    const char *copied = path;
    EACH_MATCH (match, &role_word, body) {
        const RoleWord word = {match_group(&match, "output").data ? SAYS_OUTPUT : SAYS_INPUT, match.groups[0]};
        if (may_end_in_word && match_end(&match, body) == body.length && word.text.data > copied &&
            strchr("._- ", word.text.data[-1])) {
            read.tail = (RoleWord){word.role, text_of(word.text.data - 1)};
            break;
        }
        buffer_printf(&key, "%.*s?", (int)(word.text.data - copied), copied);
        copied = word.text.data + word.text.length;
        LIST_PUSH(arena, &read.words, word);
    }
    buffer_append(&key, (Text){copied, (size_t)(read.tail.text.data - copied)});
    read.key = buffer_finish_text(&key, arena);
    return read;
}

static bool are_spelled_alike(RoleWord a, RoleWord b) {
    return a.text.length == b.text.length && strncasecmp(a.text.data, b.text.data, a.text.length) == 0;
}

static RoleWord word_at(const RoledPath *path, size_t at) {
    return at < path->words.count ? path->words.items[at] : path->tail;
}

/* They have one key. */
static bool are_a_pair(const RoledPath *input, const RoledPath *answer) {
    bool is_told_apart = false;
    for (size_t at = 0; input->words.count == answer->words.count && at <= input->words.count; at++) {
        const RoleWord one = word_at(input, at), other = word_at(answer, at);
        if (!are_spelled_alike(one, other) && (one.role == SAYS_OUTPUT || other.role == SAYS_INPUT))
            return false;
        is_told_apart |= one.role == SAYS_INPUT && other.role == SAYS_OUTPUT;
    }
    return is_told_apart;
}

static void add_answer(PathPlaces *answers, size_t place, Arena *arena) {
    EACH_LISTED (size_t, known, *answers)
        if (*known == place)
            return;
    LIST_PUSH(arena, answers, place);
}

/* A path that ends in such a word is also read as if that were a part of its name, as in out/all_ok.txt. */
const PathPlaces *pairing_find(const Strings *paths, Arena *arena) {
    RoledPath *read = ARENA_NEW(arena, RoledPath, 2 * paths->count);
    PathPlaces *answers = ARENA_NEW(arena, PathPlaces, paths->count);
    PathPlaces *with_key = ARENA_NEW(arena, PathPlaces, 2 * paths->count);
    Distinct keys = {0};
    for (size_t i = 0; i < 2 * paths->count; i++) {
        if (i % 2 && read[i - 1].tail.role == SAYS_NOTHING)
            continue;
        read[i] = read_path(paths->items[i / 2], i % 2 == 0, arena);
        PathPlaces *earlier = &with_key[distinct_place(&keys, arena, read[i].key)];
        EACH_LISTED (size_t, other, *earlier) {
            if (are_a_pair(&read[i], &read[*other]))
                add_answer(&answers[i / 2], *other / 2, arena);
            else if (are_a_pair(&read[*other], &read[i]))
                add_answer(&answers[*other / 2], i / 2, arena);
        }
        LIST_PUSH(arena, earlier, i);
    }
    return answers;
}

const char *pairing_ending(const char *path) {
    const char *dot = strrchr(basename(path), '.');
    return dot && !isdigit((uint8_t)dot[1]) ? dot : path + strlen(path);
}

/* Beside input1.txt, input_notes.txt is no case. In a folder of inputs, or with an ending that says so, any is. */
static bool is_numbered_alike(const char *input, const char *model, const RoledPath *read) {
    const char *name = basename(input);
    const bool is_said_by_name_alone =
        read->tail.role == SAYS_NOTHING && read->words.count && read->words.items[0].text.data >= name;
    return !is_said_by_name_alone || strpbrk(name, "0123456789") || !strpbrk(basename(model), "0123456789");
}

const char *pairing_answer_like(const char *input, const char *model_input, const char *model_answer,
                                Arena *arena) {
    const RoledPath own = read_path(input, true, arena), model = read_path(model_input, true, arena);
    for (size_t at = 0; at <= own.words.count; at++)
        if (own.words.count != model.words.count || !are_spelled_alike(word_at(&own, at), word_at(&model, at)))
            return NULL;
    if (!is_numbered_alike(input, model_input, &own) ||
        strcasecmp(pairing_ending(input), pairing_ending(model_input)) != 0)
        return NULL;
    const RoledPath answer = read_path(model_answer, true, arena);
    if (answer.words.count != own.words.count)
        return NULL;
    Buffer path = {0};
    const char *copied = input;
    for (size_t at = 0; at <= own.words.count; at++) {
        const Text old = word_at(&own, at).text;
        buffer_printf(&path, "%.*s%.*s", (int)(old.data - copied), copied, TEXT_ARGS(word_at(&answer, at).text));
        copied = old.data + old.length;
    }
    return buffer_finish(&path, arena);
}
