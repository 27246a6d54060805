/* A number that is fixed or diced, such as 3, d6 or 2d3+1. */
#ifndef CORE_DICED_NUMBER_H
#define CORE_DICED_NUMBER_H

#include "core/game.h"
#include "core/text/phrase.h"

enum { MOST_COUNT = 64, MOST_COUNT_DICE = 9 };

typedef struct DicedNumber {
    int dice, sides; /* 3 or 6 sides; no dice for a fixed number */
    int plus;
} DicedNumber;

/* Never below 0. A d3 is a die halved and rounded up. */
int diced_number_total(DicedNumber count, const uint8_t *faces);
/* Visits one roll for each sum of the dice. */
void diced_number_chances(DicedNumber count, ChanceVisitor *visit, void *context);
double diced_number_mean(DicedNumber count);

bool read_diced_number(Words *words, const char *what, DicedNumber *count, Error *error);
Phrase diced_number_phrase(DicedNumber count);

#endif
