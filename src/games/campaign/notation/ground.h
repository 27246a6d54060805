/* The battlefield of an area. It depends only on the area's ID and terrain, so it is the same every time. */
#ifndef CAMPAIGN_NOTATION_GROUND_H
#define CAMPAIGN_NOTATION_GROUND_H

#include "games/campaign/rules/site.h"
#include "games/marnon/rules/attack.h"

/* An odd size, so that the key point is in the middle whichever way the attack comes. */
enum { FIELD_SIZE = 11, FIELD_MIDDLE = FIELD_SIZE / 2, RAMPART_REACH = 2 };

typedef struct Patch {
    uint8_t level;
    bool wood, town, crag;
} Patch;

typedef struct Battlefield {
    Land land;
    uint64_t seed;
    Patch patches[FIELD_SIZE][FIELD_SIZE]; /* by x, then y */
} Battlefield;

void ground_draw(Battlefield *ground, const char *id, Land land);
FieldSite ground_site(const Battlefield *ground);
/* Writes the Frontier statements for it: the board, its terrain, the roads and any walls. */
void ground_write(const Battlefield *ground, Text *out);
/* Writes the river that the attackers must cross, `depth` rows in from their edge. The road bridges it. */
void ground_write_river(FieldEdge approach, int depth, Text *out);

FieldEdge approach_of(const Setup *setup, int from, int to);
/* "south" for an attack from the south. */
const char *approach_word(FieldEdge approach);

static inline FieldEdge approach_opposite(FieldEdge approach)
{
    return (FieldEdge)(approach ^ 2U);
}

/* Writes a space and the square's name. */
void write_field_square(FieldSquare square, Text *out);

#endif
