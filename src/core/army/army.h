/* How the two sides look: their colours, flags, figures and regiments' names. None of it changes a rule. */
#ifndef CORE_ARMY_ARMY_H
#define CORE_ARMY_ARMY_H

#include "core/army/images.h"
#include "core/game.h"

enum { MOST_LOOKS = 64, MOST_REGIMENTS = 200, MOST_FLAG_COLOURS = 3 };

/* 0xRRGGBB. */
typedef uint32_t Colour;

typedef struct Flag {
    const char *pattern, *charge; /* NULL if it has none */
    Colour colours[MOST_FLAG_COLOURS], charge_colour;
    int colour_count;
    const Image *image;
} Flag;

/* `troop` is a troop type's name, or a kind: infantry, cavalry, artillery, maxim, engineers, command, train.
 */
typedef struct TroopLook {
    const char *troop;
    const char *figure; /* NULL for a picture, even one that has been left out */
    const Image *image;
} TroopLook;

typedef struct Regiment {
    const char *troop, *name;
} Regiment;

typedef struct Livery {
    int colour_count;
    Colour colours[2]; /* the main one, and the trim */
    Flag flag;
    bool tray_names;
    int look_count, regiment_count;
    TroopLook looks[MOST_LOOKS];
    Regiment regiments[MOST_REGIMENTS];
} Livery;

/* Scenario.liveries has one for each side, and then one for what is said of both. */
enum { BOTH_SIDES = 2, LIVERIES };

extern const StatementRule army_statements[];

/* The side's name number `number`, from 0, for that troop type or kind. NULL past the last. */
const char *army_regiment(const Scenario *scenario, int side, const char *troop, int number);
/* The side's main colour. False if it has chosen none. */
bool army_colour(const Scenario *scenario, int side, Colour *colour);

/* What a rule calls the side: "Red" or "Blue", unless it has colours of its own, and then its name. */
const char *army_called(const Scenario *scenario, int side);
/* The same where a terminal would say "red" or "blue". */
const char *army_label(const Scenario *scenario, int side);
/* Writes a rule's sentence. If that begins with "Red" or "Blue", the side is called likewise. */
void army_write_rule(const Scenario *scenario, const char *sentence, Text *out);

/* Adds "armies" to an open object, if the scenario says anything of them. */
void army_describe(const Scenario *scenario, Json *json);
/* An army's own file, read as a scenario, as an object. */
void army_describe_own(const Scenario *file, Json *json);

/* The game `army`, which is never played: its header is one army, and its statements name no side. */
extern const Game army_file;

#endif
