/* The picture that a map was traced from. The engine only checks it: the header's own lines keep it. */
#ifndef MARNON_NOTATION_ATLAS_PICTURE_H
#define MARNON_NOTATION_ATLAS_PICTURE_H

#include "core/scenario.h"

enum { PICTURE_MOST_LETTERS = 512 * 1024 };

/* All zero if there is none. */
typedef struct Picture {
    int width, height; /* in the map's units, from 0 0 */
    const char *type;  /* "image/png" or the like, told from its first bytes */
    int letters;       /* of base64 so far */
} Picture;

bool atlas_read_picture(Scenario *scenario, Words *words, Error *error);
bool atlas_read_picture_data(Scenario *scenario, Words *words, Error *error);

/* Adds the key "picture" to an open object: null unless it has both a size and data. */
void atlas_describe_picture(const Picture *picture, Json *json);

#endif
