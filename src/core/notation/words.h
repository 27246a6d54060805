/* Reads one line of notation, a word at a time. Spaces and commas part words, and a `#` that begins a word
   ends the line. Letter case never matters. */
#ifndef CORE_NOTATION_WORDS_H
#define CORE_NOTATION_WORDS_H

#include <stdint.h>

#include "core/text/error.h"

/* A slice of the line. Print it with "%.*s" and WORD(word). */
typedef struct Word {
    const char *text;
    int length;
} Word;

#define WORD(word) word_shown(word), (word).text
/* How much of a word a message quotes, so that a very long one does not crowd out the reason. */
int word_shown(Word word);

typedef struct Words {
    const char *at; /* what is left of the line, which ends in NUL */
    int line;
    Text *echo; /* if set, each reader adds the canonical form of what it took */
} Words;

Word word_of(const char *string);
bool word_is(Word word, const char *name);
bool words_equal(Word a, Word b);
/* The same for words that are equal. */
uint32_t word_hash(Word word);
/* The index of the word among `names`, or -1. */
int word_find(Word word, const char *const *names, int count);
/* Digits only. */
bool word_number(Word word, int *value);
/* Copies the word and a NUL. False, and nothing copied, if it does not fit. */
bool word_copy(Word word, char *out, size_t size, bool lower);

bool words_left(const Words *words);
/* The next word, left unread. Its length is 0 at the end of the line. */
Word words_peek(const Words *words);
Word first_word(const char *line);
/* Passes over the next word and echoes `canonical` for it: "north" for "n". */
void words_take_as(Words *words, const char *canonical);
/* Takes the next word if it is `name`. */
bool words_accept(Words *words, const char *name);

/* `what` is how a message names the thing wanted: "a square", "the hill's level". */
bool read_word(Words *words, const char *what, Word *word, Error *error);
/* As read_word, but the canonical form keeps its case. */
bool read_name(Words *words, const char *what, Word *word, Error *error);
bool read_number(Words *words, const char *what, int least, int most, int *value, Error *error);
bool read_choice(Words *words, const char *what, const char *const *names, int count, int *index,
                 Error *error);
bool read_side(Words *words, int *side, Error *error);
/* Free text: all the rest of the line, with its commas and any `#`. It may not be empty. */
bool read_text(Words *words, const char *what, Word *text, Error *error);
/* Refuses any word that is left. */
bool read_end(const Words *words, Error *error);

/* Finds the name nearest to a misspelt word. Start from {.word = word}, offer each name, then append. */
typedef struct Suggestion {
    Word word;
    int distance;
    char best[64];
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
/* Adds "; did you mean 'NAME'?" to the message if a name was near, and says whether one was. */
bool suggestion_append(const Suggestion *suggestion, Error *error);

#endif
