/* A generated scenario's title, briefing and orders, from patterns with blanks for its names. */
#ifndef CORE_GENERATE_STORY_H
#define CORE_GENERATE_STORY_H

#include "core/generate/names.h"

/* In each pattern the nation {A} attacks {B}, and {C} to {F} are places that the game chooses. */
typedef struct Story {
    const char *titles[3]; /* one is drawn; the last may be NULL */
    const char *situation;
    const char *orders[2]; /* the attacker's, then the defender's */
    int limit;             /* at the smallest scale; each larger one adds a round */
} Story;

typedef struct StoryNames {
    Nation attacker, defender;
    const char *places[5];
} StoryNames;

/* Writes the `title`, `briefing`, `side`, `orders` and `limit` statements. `attacker` is RED or BLUE. */
void story_write(const Story *story, const StoryNames *names, int attacker, Scale scale, Rng *rng, Text *out);

#endif
