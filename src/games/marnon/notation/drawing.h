/* How a war's map looks: where its areas lie, its waters and its lettering. See docs/maps.md. */
#ifndef MARNON_NOTATION_DRAWING_H
#define MARNON_NOTATION_DRAWING_H

#include "games/marnon/rules/setup.h"

/* x runs east and y runs south, each from 0 to MAP_EXTENT, in any unit. */
enum { MAP_EXTENT = 9999, MOST_MAP_POINTS = 4000, MOST_MAP_LABELS = 100 };
enum { PICTURE_MOST_LETTERS = 512 * 1024 };

typedef struct MapPoint {
    int x, y;
} MapPoint;

/* Points in the order written. Areas have one each; the sea and the streams are lists of them. */
typedef struct PointRun {
    struct PointRun *next;
    int count;
    MapPoint points[];
} PointRun;

typedef struct PointRuns {
    PointRun *first, *last;
} PointRuns;

typedef struct MapLabel {
    int kind, angle;
    MapPoint at;
    const char *text;
} MapLabel;

typedef struct OptionalPoint {
    bool given;
    MapPoint at;
} OptionalPoint;

/* The picture that a map was traced from. The engine only checks it: the header's own lines keep it. */
typedef struct Picture {
    int width, height; /* in the map's units, from 0 0 */
    const char *type;  /* "image/png" or the like, told from its first bytes */
    int letters;       /* of base64 so far */
} Picture;

/* All zero is a map that the page lays out by itself. */
typedef struct Drawing {
    const PointRun *at[MOST_AREAS]; /* NULL for an area that has no `at` */
    PointRuns sea, streams;
    MapLabel labels[MOST_MAP_LABELS];
    int label_count, point_count, surround;
    OptionalPoint sheet, compass, cartouche;
    Picture picture;
} Drawing;

extern const char *const drawing_label_words[4], *const drawing_surround_words[2];

bool drawing_read_name(Scenario *scenario, Words *words, Error *error);
bool drawing_read_at(Scenario *scenario, Words *words, Error *error);
bool drawing_read_sea(Scenario *scenario, Words *words, Error *error);
bool drawing_read_stream(Scenario *scenario, Words *words, Error *error);
bool drawing_read_bridged(Scenario *scenario, Words *words, Error *error);
bool drawing_read_label(Scenario *scenario, Words *words, Error *error);
bool drawing_read_sheet(Scenario *scenario, Words *words, Error *error);
bool drawing_read_surround(Scenario *scenario, Words *words, Error *error);
bool drawing_read_compass(Scenario *scenario, Words *words, Error *error);
bool drawing_read_cartouche(Scenario *scenario, Words *words, Error *error);
bool drawing_read_picture(Scenario *scenario, Words *words, Error *error);
bool drawing_read_picture_data(Scenario *scenario, Words *words, Error *error);

#endif
