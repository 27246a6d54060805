/* Reads how an agent is named: "veteran", "marshal:time=5,threads=2", "mcts:nodes=100000". */
#ifndef AGENTS_SPEC_H
#define AGENTS_SPEC_H

#include "agents/search/budget.h"

typedef enum Level {
    LEVEL_RANDOM,
    LEVEL_RECRUIT,
    LEVEL_VETERAN,
    LEVEL_MARSHAL,
    LEVEL_MCTS,
    LEVEL_SENTRY
} Level;

typedef struct Spec {
    Level level;
    Budget budget;
    int threads; /* 0 if it names none */
} Spec;

bool spec_read(const char *text, Spec *spec, Error *error);

#endif
