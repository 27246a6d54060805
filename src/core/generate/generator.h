/* New scenarios from a seed. Each game has a Generator; the same recipe gives the same header on every
   machine. C leaves the order of a call's arguments open, so a generator never draws twice in one expression.
 */
#ifndef CORE_GENERATE_GENERATOR_H
#define CORE_GENERATE_GENERATOR_H

#include "core/game.h"

/* Leaves a choice to the seed. */
enum { SEED_CHOOSES = -1 };

typedef enum Scale { SCALE_SMALL, SCALE_MEDIUM, SCALE_LARGE, SCALES } Scale;
typedef enum Mission { MISSION_MEETING, MISSION_ASSAULT, MISSION_CROSSING, MISSION_RAID, MISSIONS } Mission;

extern const char *const scale_names[SCALES];
extern const char *const mission_names[MISSIONS];
/* By whether it is of hexes. */
extern const char *const grid_names[2];

typedef struct Recipe {
    uint64_t seed;
    int scale;   /* a Scale, or SEED_CHOOSES */
    int mission; /* a Mission, or SEED_CHOOSES */
    bool hexes;
    bool surprises;
} Recipe;

struct Generator {
    /* What each scale and mission means in this game, in a few words for a menu. */
    const char *scales[SCALES];
    const char *missions[MISSIONS];
    /* Writes the statements that follow `game NAME`, drawing only on `rng`. */
    void (*write)(Rng *rng, Scale scale, Mission mission, Text *out);
    /* The same on hexes. NULL if the game has no grid. */
    void (*write_on_hexes)(Rng *rng, Scale scale, Mission mission, Text *out);
    /* The same ground and armies, with surprises for a lone player. NULL if the game has none. */
    void (*write_with_surprises)(Rng *rng, Scale scale, Mission mission, bool hexes, Text *out);
};

/* The game of that name among `games`, which ends in NULL. Refuses one that has no generator. */
const Game *generator_find(const Game *const *games, const char *name, Error *error);
/* Sets the recipe's scale and mission from their names. NULL leaves one to the seed. */
bool recipe_read(Recipe *recipe, const char *size, const char *kind, Error *error);
/* Reads the name of a grid. NULL is the usual one, and is all that a game without a grid takes. */
bool generator_read_grid(const Game *game, const char *grid, bool *hexes, Error *error);

bool generator_has_surprises(const Game *game, Error *error);

/* Adds a whole header, from `sandtable 1` on. The game must have a generator. A choice that is left to the
   seed gives the same scenario as asking for what the seed chose. */
void generate_scenario(const Game *game, Recipe recipe, Text *out);

/* ---- For those who write generators ---- */

static inline int draw_between(Rng *rng, int least, int most)
{
    return least + (int)rng_below(rng, (uint32_t)(most - least + 1));
}

static inline bool draw_chance(Rng *rng, int percent)
{
    return (int)rng_below(rng, 100) < percent;
}

#define DRAW_FROM(rng, array) ((array)[rng_below(rng, COUNT_OF(array))])

/* Fills `order` with 0 to count - 1, shuffled. */
void draw_order(Rng *rng, uint8_t *order, int count);

#endif
