/* A battlefield, as far as putting forces on it goes. Rulebook: "The ground" and "Your own battlefields".
   It names neither game's types, so that files of both may include it. */
#ifndef CAMPAIGN_RULES_SITE_H
#define CAMPAIGN_RULES_SITE_H

#include <stdbool.h>

enum { SMALLEST_FIELD = 8, LARGEST_FIELD = 20 };
/* The attackers' rows, and the first in which a defender may stand. */
enum { ATTACKERS_ROWS = 2, NEAREST_FRONT = 3 };
/* The trays of the largest corps, and of the largest defence. */
enum { MOST_ATTACKING_TRAYS = 16, MOST_DEFENDING_TRAYS = 22 };

/* The edge from which the attackers come. */
typedef enum FieldEdge { FROM_SOUTH, FROM_WEST, FROM_NORTH, FROM_EAST, FIELD_EDGES } FieldEdge;

/* x runs east and y north, from 0. */
typedef struct FieldSquare {
    int x, y;
} FieldSquare;

/* A square as the attackers see it: `across` from their left, and `depth` from their edge. */
typedef struct FieldOffset {
    int across, depth;
} FieldOffset;

typedef struct FieldSite {
    int width, height;
    bool hexes;
    FieldSquare key;
    bool open[LARGEST_FIELD][LARGEST_FIELD]; /* by x, then y: a tray may start there */
} FieldSite;

/* How many squares there are across and in depth. */
FieldOffset site_extent(const FieldSite *site, FieldEdge approach);
FieldSquare site_square(const FieldSite *site, FieldEdge approach, FieldOffset bearing);
FieldOffset site_key(const FieldSite *site, FieldEdge approach);
/* The row in which the defenders' front stands, unless a river or a rampart sets it. */
int site_front(const FieldSite *site, FieldEdge approach);
/* Whether the largest forces can form up for an attack from that edge. */
bool site_has_room(const FieldSite *site, FieldEdge approach);
/* That edge if it has room, or else the nearest that has. FIELD_EDGES if none has. */
FieldEdge site_approach(const FieldSite *site, FieldEdge wanted);

#endif
