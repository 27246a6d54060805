/* Invented names for generated scenarios. */
#ifndef CORE_GENERATE_NAMES_H
#define CORE_GENERATE_NAMES_H

#include "core/generate/generator.h"

/* A gazetteer gives this many names before it repeats a stem. */
enum { NAME_STEMS = 96 };

typedef struct PlaceName {
    char text[32];
} PlaceName;

typedef enum Landmark {
    LANDMARK_TOWN,
    LANDMARK_PLAIN,
    LANDMARK_WOOD,
    LANDMARK_HILL,
    LANDMARK_MOUNTAINS,
    LANDMARK_RIVER, /* the bare name, to follow "the" */
    LANDMARK_LAKE,
} Landmark;

typedef struct Gazetteer {
    uint8_t order[NAME_STEMS];
    int used;
} Gazetteer;

typedef struct Nation {
    const char *name;  /* "Oshar" */
    const char *style; /* "Kingdom of Oshar" */
    const char *commander;
} Nation;

void gazetteer_open(Gazetteer *gazetteer, Rng *rng);
/* Letters and single spaces only. */
PlaceName gazetteer_name(Gazetteer *gazetteer, Rng *rng, Landmark landmark);

/* Two different nations. */
void draw_nations(Rng *rng, Nation nations[2]);

#endif
