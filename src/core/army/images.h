/* The pictures in a header. They are rasters in base64, and may be left out without changing the game. */
#ifndef CORE_ARMY_IMAGES_H
#define CORE_ARMY_IMAGES_H

#include "core/scenario.h"

typedef struct Image Image;

/* What a picture is for, which sets its limits. */
typedef enum ImageUse { IMAGE_EMBLEM, IMAGE_PHOTOGRAPH } ImageUse;

/* The media type of the raster whose base64 begins so, or NULL. */
const char *image_type(Word start);
/* Reads one word of base64. */
bool read_base64(Words *words, Word *word, Error *error);

/* The statement `image`. */
bool image_read_data(Scenario *scenario, Words *words, Error *error);
/* In a later pass: reads a picture's name, and checks the picture. `image` is NULL if it was left out. */
bool image_read_use(Scenario *scenario, Words *words, ImageUse use, const Image **image, Error *error);
/* Whether the picture of that name is used only as a photograph. */
bool image_is_photograph(const Scenario *scenario, Word name);
/* A `data:` address, or null. */
void put_image(Json *json, const char *key, const Image *image);

#endif
