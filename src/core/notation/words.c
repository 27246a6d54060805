/* Splits a line into words, reads numbers and choices, and suggests spellings. */
#include "core/notation/words.h"

#include <limits.h>
#include <string.h>

#include "core/side.h"

enum { MOST_SHOWN = 40 };

/* Not tolower, which follows the locale. */
static char lower_case(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static bool parts_words(char c)
{
    return c == ' ' || c == ',' || c == '\t';
}

int word_shown(Word word)
{
    return (int)text_fit(word.text, (size_t)word.length, MOST_SHOWN);
}

Word word_of(const char *string)
{
    return (Word){string, (int)strlen(string)};
}

bool words_equal(Word a, Word b)
{
    if (a.length != b.length)
        return false;
    for (int i = 0; i < a.length; i++)
        if (lower_case(a.text[i]) != lower_case(b.text[i]))
            return false;
    return true;
}

uint32_t word_hash(Word word)
{
    uint32_t hash = 0;
    for (int i = 0; i < word.length; i++)
        hash = 37 * hash + (unsigned char)lower_case(word.text[i]);
    return hash;
}

bool word_is(Word word, const char *name)
{
    return words_equal(word, word_of(name));
}

int word_find(Word word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (word_is(word, names[i]))
            return i;
    return -1;
}

bool word_number(Word word, int *value)
{
    int number = 0;
    for (int i = 0; i < word.length; i++) {
        if (word.text[i] < '0' || word.text[i] > '9')
            return false;
        /* A huge number stays huge, and is refused as out of range. */
        number = number > (INT_MAX - 9) / 10 ? INT_MAX : 10 * number + (word.text[i] - '0');
    }
    *value = number;
    return word.length > 0;
}

bool word_copy(Word word, char *out, size_t size, bool lower)
{
    if ((size_t)word.length >= size)
        return false;
    for (int i = 0; i < word.length; i++)
        out[i] = lower ? lower_case(word.text[i]) : word.text[i];
    out[word.length] = '\0';
    return true;
}

Word words_peek(const Words *words)
{
    Word word = {words->at, 0};
    while (parts_words(*word.text))
        word.text++;
    if (*word.text != '#')
        while (word.text[word.length] && !parts_words(word.text[word.length]))
            word.length++;
    return word;
}

Word first_word(const char *line)
{
    return words_peek(&(Words){.at = line});
}

bool words_left(const Words *words)
{
    return words_peek(words).length > 0;
}

static void echo(const Words *words, Word word, bool lower)
{
    Text *out = words->echo;
    if (!out)
        return;
    if (out->length)
        text_add_char(out, ' ');
    size_t start = out->length;
    text_add_bytes(out, word.text, (size_t)word.length);
    for (size_t i = start; lower && i < out->length; i++)
        out->data[i] = lower_case(out->data[i]);
}

void words_take_as(Words *words, const char *canonical)
{
    Word word = words_peek(words);
    words->at = word.text + word.length;
    echo(words, word_of(canonical), false);
}

bool words_accept(Words *words, const char *name)
{
    if (!word_is(words_peek(words), name))
        return false;
    words_take_as(words, name);
    return true;
}

static bool take(Words *words, const char *what, bool lower, Word *word, Error *error)
{
    *word = words_peek(words);
    if (!word->length)
        return refuse(error, "the line ends too soon: %s is missing", what);
    words->at = word->text + word->length;
    echo(words, *word, lower);
    return true;
}

bool read_word(Words *words, const char *what, Word *word, Error *error)
{
    return take(words, what, true, word, error);
}

bool read_name(Words *words, const char *what, Word *word, Error *error)
{
    return take(words, what, false, word, error);
}

bool read_number(Words *words, const char *what, int least, int most, int *value, Error *error)
{
    Word word;
    int number = 0;
    if (!read_word(words, what, &word, error))
        return false;
    if (!word_number(word, &number) || number < least || number > most)
        return refuse(error, "%s must be a whole number from %d to %d, not '%.*s'", what, least, most,
                      WORD(word));
    *value = number;
    return true;
}

bool read_choice(Words *words, const char *what, const char *const *names, int count, int *index,
                 Error *error)
{
    Word word = words_peek(words);
    int found = word_find(word, names, count);
    if (found >= 0) {
        words_take_as(words, names[found]);
        *index = found;
        return true;
    }
    error_set(error, word.length ? "%s must be " : "the line ends too soon: %s is missing, and must be ",
              what);
    Suggestion suggestion = {.word = word};
    for (int i = 0; i < count; i++) {
        error_append(error, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", names[i]);
        suggestion_offer(&suggestion, names[i]);
    }
    if (word.length)
        error_append(error, ", not '%.*s'", WORD(word));
    suggestion_append(&suggestion, error);
    return false;
}

bool read_side(Words *words, int *side, Error *error)
{
    const char *const sides[] = {side_word(RED), side_word(BLUE)};
    return read_choice(words, "the side", sides, COUNT_OF(sides), side, error);
}

bool read_text(Words *words, const char *what, Word *text, Error *error)
{
    const char *start = words->at + (*words->at == ',');
    *text = word_of(start + strspn(start, " \t"));
    if (!text->length)
        return refuse(error, "the line ends too soon: %s is missing", what);
    words->at = text->text + text->length;
    echo(words, *text, false);
    return true;
}

bool read_end(const Words *words, Error *error)
{
    Word word = words_peek(words);
    if (word.length)
        return refuse(error, "the line should end before '%.*s' (a comment begins with #)", WORD(word));
    return true;
}

/* ---- Suggestions ---- */

static int least_of(int a, int b)
{
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped with the next. Both words are MOST_SHOWN long at most. */
static int edit_distance(Word a, Word b)
{
    int table[MOST_SHOWN + 1][MOST_SHOWN + 1];
    for (int i = 0; i <= a.length; i++) {
        for (int j = 0; j <= b.length; j++) {
            if (!i || !j) {
                table[i][j] = i + j;
                continue;
            }
            char x = lower_case(a.text[i - 1]), y = lower_case(b.text[j - 1]);
            int best =
                least_of(table[i - 1][j - 1] + (x != y), least_of(table[i - 1][j], table[i][j - 1]) + 1);
            if (i > 1 && j > 1 && x == lower_case(b.text[j - 2]) && y == lower_case(a.text[i - 2]))
                best = least_of(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[a.length][b.length];
}

void suggestion_offer(Suggestion *suggestion, const char *name)
{
    Word word = suggestion->word, offered = word_of(name);
    if (word.length < 2 || word.length > MOST_SHOWN || offered.length > MOST_SHOWN)
        return;
    int near = word.length <= 4 ? 1 : word.length <= 10 ? 2 : 3;
    int longer = offered.length - word.length;
    bool abbreviation = word.length >= 3 && longer > 0 && words_equal(word, (Word){name, word.length});
    if (!abbreviation && (longer > near || -longer > near))
        return;
    int distance = abbreviation ? least_of(longer, near) : edit_distance(word, offered);
    if (distance <= near && (!suggestion->best[0] || distance < suggestion->distance)) {
        suggestion->distance = distance;
        word_copy(offered, suggestion->best, sizeof suggestion->best, false);
    }
}

bool suggestion_append(const Suggestion *suggestion, Error *error)
{
    if (suggestion->best[0])
        error_append(error, "; did you mean '%s'?", suggestion->best);
    return suggestion->best[0];
}
