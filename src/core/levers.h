/* Small changes that a game proposes to one of its scenarios. The lab tries them to even a scenario up, and
   the page offers them to a player who wants to change a force. */
#ifndef CORE_LEVERS_H
#define CORE_LEVERS_H

#include "core/game.h"

typedef enum LeverKind { LEVER_FORCE, LEVER_FUNDS, LEVER_OBJECTIVE, LEVER_LIMIT } LeverKind;

/* The strings last only for the visit. */
typedef struct Lever {
    LeverKind kind;
    int favours;        /* RED or BLUE, or NOBODY if only play can tell */
    int size;           /* how much it disturbs the author's design: 1 for the least, 3 for a piece or so */
    const char *label;  /* for a player: "Red: one more cavalry, at c2" */
    const char *remove; /* a statement of the header to take out, or NULL */
    const char *add;    /* a statement to append, or NULL */
} Lever;

typedef void LeverVisitor(void *context, const Lever *lever);

struct Levers {
    /* The scenario has no problems. A proposal may still be refused when it is read, and is then dropped.
       False if memory ran out. The lab itself proposes changes to the limit. */
    bool (*propose)(const Scenario *scenario, LeverVisitor *visit, void *context);
};

#endif
