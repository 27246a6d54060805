/* What may come up in a game by chance or by play: each result of a diced set-up, and each event. */
#ifndef LAB_STUDY_OCCURRENCES_H
#define LAB_STUDY_OCCURRENCES_H

#include "core/game.h"

/* The names are the scenario's own, and last as long as it does. */
typedef struct Occurrence {
    const char *name;
    const char *choice; /* NULL for an event */
    int precondition;   /* of a choice's result */
} Occurrence;

typedef struct OccurrenceCounts {
    int64_t results[3]; /* of the games in which it came up */
    int64_t times;
} OccurrenceCounts;

/* The set-up's results first, then the events of every set-up. NULL if memory runs out. Release it with free.
 */
Occurrence *occurrences_of(const Scenario *scenario, int *count);
/* How often it has come up in that game. */
int occurrence_times(const Occurrence *occurrence, const Frame *game);

#endif
