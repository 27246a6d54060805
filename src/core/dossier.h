/* A position in detail, as a game tells it to the evaluation's network. It is told from each side in turn, so
   the network cannot favour a colour, and in traits that mean the same on any map. */
#ifndef CORE_DOSSIER_H
#define CORE_DOSSIER_H

#include <string.h>

enum { TRAITS = 64, MOST_ITEMS = 160, UNITS = 32 };

/* The last traits of the whole are the same in every game, and the evaluation fills them in. */
enum { COMMON_TRAITS = 9 };

/* A trait should be about 1 where it matters, and 0 where it can be, which costs nothing. None counts for
   more than this, either way. */
#define LARGEST_TRAIT 3.96875F

typedef struct Dossier {
    /* How the whole looks to each side. It starts with the features, which the evaluation fills in. */
    float whole[2][TRAITS];
    /* Items are such things as pieces, objectives and areas. Each counts for `share` of its side's sum, which
       should be less in a larger scenario. */
    float share;
    int count;
    unsigned char sides[MOST_ITEMS];
    float items[MOST_ITEMS + 1][TRAITS];
} Dossier;

/* The traits of a new item, all 0. Once the dossier is full they are not read. */
static inline float *dossier_add(Dossier *dossier, int side)
{
    float *traits = dossier->items[dossier->count];
    memset(traits, 0, TRAITS * sizeof *traits);
    if (dossier->count < MOST_ITEMS)
        dossier->sides[dossier->count++] = (unsigned char)side;
    return traits;
}

/* A network is a table with a row for each input of each layer. These are where the layers' rows begin. */
enum {
    ROWS_SETTING = 0,                  /* the whole, as it bears on every item */
    ROWS_ITEM = ROWS_SETTING + TRAITS, /* with that, an item's first layer */
    ROWS_REVIEW = ROWS_ITEM + TRAITS,  /* its second */
    ROWS_WHOLE = ROWS_REVIEW + UNITS,  /* a side's first layer: the whole, */
    ROWS_OWN = ROWS_WHOLE + TRAITS,    /* the sum of its own items, */
    ROWS_ENEMY = ROWS_OWN + UNITS,     /* and of the enemy's */
    ROWS_VERDICT = ROWS_ENEMY + UNITS, /* its second */
    ROW_VERDICT_BIAS = ROWS_VERDICT + UNITS,
    ROW_ODDS,
    NETWORK_ROWS,
};

typedef struct Network {
    float rows[NETWORK_ROWS][UNITS];
} Network;

#endif
