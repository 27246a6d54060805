/* A few words for a player, passed by value so that they can be an argument of a format. */
#ifndef CORE_TEXT_PHRASE_H
#define CORE_TEXT_PHRASE_H

#include "core/text/text.h"

/* Too many words are cut short, between two characters. */
typedef struct Phrase {
    char text[256];
} Phrase;

Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);
void phrase_add(Phrase *phrase, const char *format, ...) PRINTF_LIKE(2, 3);

/* The ending of a noun that follows this count. */
static inline const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}

static inline const char *dice_word(int count)
{
    return count == 1 ? "die" : "dice";
}

/* What goes before item `index` of `count`: nothing, ", " or " and ". */
static inline const char *list_joint(int index, int count)
{
    return index == 0 ? "" : index == count - 1 ? " and " : ", ";
}

#endif
