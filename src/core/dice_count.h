/* A number that is fixed or diced, such as 3, d6 or 2d3+1. */
#ifndef CORE_DICE_COUNT_H
#define CORE_DICE_COUNT_H

#include "core/game.h"
#include "core/text/phrase.h"

enum { MOST_COUNT = 64, MOST_COUNT_DICE = 9 };

typedef struct DiceCount {
    int dice, sides; /* 3 or 6 sides; no dice for a fixed number */
    int plus;
} DiceCount;

/* Never below 0. A d3 is a die halved and rounded up. */
int dice_count_total(DiceCount count, const uint8_t *faces);
/* Visits one roll for each sum of the dice. */
void dice_count_chances(DiceCount count, ChanceVisitor *visit, void *context);
double dice_count_mean(DiceCount count);

bool read_dice_count(Words *words, const char *what, DiceCount *count, Error *error);
Phrase dice_count_phrase(DiceCount count);

#endif
