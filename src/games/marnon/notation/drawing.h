/* How a war's map looks: where its areas lie, its waters and its lettering. No rule reads any of this.
   docs/maps.md describes the statements. */
#ifndef MARNON_NOTATION_DRAWING_H
#define MARNON_NOTATION_DRAWING_H

#include "games/marnon/notation/atlas_picture.h"

/* x runs east and y runs south, each from 0 to ATLAS_EXTENT, in any unit. */
enum { ATLAS_EXTENT = 9999, ATLAS_MOST_POINTS = 4000, ATLAS_MOST_LABELS = 100 };

typedef struct Point {
    int x, y;
} Point;

/* A member of the war's scenario. All zero is a map that the page lays out by itself. */
typedef struct Atlas {
    struct Drawing *drawing;
    Picture picture;
} Atlas;

bool atlas_read_name(Scenario *scenario, Words *words, Error *error);
bool atlas_read_at(Scenario *scenario, Words *words, Error *error);
bool atlas_read_sea(Scenario *scenario, Words *words, Error *error);
bool atlas_read_stream(Scenario *scenario, Words *words, Error *error);
bool atlas_read_bridged(Scenario *scenario, Words *words, Error *error);
bool atlas_read_label(Scenario *scenario, Words *words, Error *error);
bool atlas_read_sheet(Scenario *scenario, Words *words, Error *error);
bool atlas_read_surround(Scenario *scenario, Words *words, Error *error);
bool atlas_read_compass(Scenario *scenario, Words *words, Error *error);
bool atlas_read_cartouche(Scenario *scenario, Words *words, Error *error);

/* Rows for the game's table of statements. They are read last, once the areas and borders are known. */
/* clang-format off */
#define ATLAS_STATEMENTS \
    {"name", PASSES - 1, atlas_read_name}, \
    {"at", PASSES - 1, atlas_read_at}, \
    {"sea", PASSES - 1, atlas_read_sea}, \
    {"stream", PASSES - 1, atlas_read_stream}, \
    {"bridged", PASSES - 1, atlas_read_bridged}, \
    {"label", PASSES - 1, atlas_read_label}, \
    {"sheet", PASSES - 1, atlas_read_sheet}, \
    {"surround", PASSES - 1, atlas_read_surround}, \
    {"compass", PASSES - 1, atlas_read_compass}, \
    {"cartouche", PASSES - 1, atlas_read_cartouche}, \
    {"picture", PASSES - 1, atlas_read_picture}, \
    {"picture-data", PASSES - 1, atlas_read_picture_data}
/* clang-format on */

/* Gives a name to each area that has no `name`: "Amnon Vale" for amnon-vale. Call it from Game.finish. */
void atlas_finish(Scenario *scenario);

/* What players call the area. Never NULL, once the atlas is finished. */
const char *atlas_name(const Atlas *atlas, int area);
/* The first point of the area's `at`. False if it has none. */
bool atlas_position(const Atlas *atlas, int area, Point *point);
/* Whether the river runs along this link, under a bridge that stood before the war. */
bool atlas_bridged(const Atlas *atlas, int a, int b);

/* Adds the key "atlas" to an open object. web/src/games/marnon/map/atlas.ts gives its shape. */
void atlas_describe(const Scenario *scenario, Json *json);

#endif
