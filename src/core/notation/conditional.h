/* The statements `choice`, `if` and `surprise`, and the readings of a header that they call for. */
#ifndef CORE_NOTATION_CONDITIONAL_H
#define CORE_NOTATION_CONDITIONAL_H

#include "core/alternatives.h"

bool conditional_read_choice(Scenario *scenario, Words *words, Error *error);
bool conditional_read_if(Scenario *scenario, Words *words, Error *error);
bool conditional_read_surprise(Scenario *scenario, Words *words, Error *error);

/* Gives a first reading its Alternatives, if it has none. NULL if memory runs out. */
Alternatives *conditional_alternatives(Scenario *first);

/* A line of a header, taken apart. */
typedef struct Conditional {
    const char *statement; /* without any `if NAME` */
    uint32_t needs;        /* one of these preconditions; 0 if it always holds */
    bool after_event;
} Conditional;

Conditional conditional_of(const Scenario *scenario, const char *line);

/* The later kinds are read after the earlier, and so replace what those say. */
typedef enum Certainty { ALWAYS, BY_CHOICE, AFTER_EVENT } Certainty;

static inline Certainty certainty_of(Conditional line)
{
    return line.after_event ? AFTER_EVENT : line.needs ? BY_CHOICE : ALWAYS;
}

/* Refuses a keyword that is not one of Game.ground_statements. `who` would change it: "an event". */
bool conditional_is_ground(const Game *game, Word keyword, const char *who, Error *error);

#endif
