/* Small changes that a game proposes to one of its scenarios. The lab tries them to even a scenario up, and
   the page offers them to a player who wants to change a force. */
#ifndef CORE_GENERATE_LEVERS_H
#define CORE_GENERATE_LEVERS_H

#include "core/game.h"

typedef enum LeverKind { LEVER_FORCE, LEVER_FUNDS, LEVER_OBJECTIVE, LEVER_LIMIT } LeverKind;

/* The strings last only for the visit. */
typedef struct Lever {
    LeverKind kind;
    int favours;        /* RED or BLUE, or NOBODY if only play can tell */
    int size;           /* how much it disturbs the author's design: 1 for the least, 3 for a piece or so */
    const char *label;  /* for a player: "Red: one more cavalry, at c2" */
    const char *remove; /* statements of the header to take out, a line each, or NULL */
    const char *add;    /* statements to put in, likewise; the first takes the place of the last removed */
} Lever;

typedef void LeverVisitor(void *context, const Lever *lever);

/* In RuleNumber.form these bytes stand for the number, and for one less. No statement has them. */
enum { NUMBER_ITSELF = 1, NUMBER_LESS_ONE = 2 };

/* A number in a scenario's house rules. The strings last only for the visit. */
typedef struct RuleNumber {
    const char *label; /* for a player: "Strength of any infantry" */
    int value, least, most;
    const char *statement, *form; /* as it stands, or NULL if none need go; and with the number open */
} RuleNumber;

typedef void RuleNumberVisitor(void *context, const RuleNumber *number);

struct Levers {
    /* The scenario has no problems. A proposal may still be refused when it is read, and is then dropped.
       False if memory ran out. The lab itself proposes changes to the limit. */
    bool (*propose)(const Scenario *scenario, LeverVisitor *visit, void *context);
    /* Optional. False if memory ran out. */
    bool (*numbers)(const Scenario *scenario, RuleNumberVisitor *visit, void *context);
};

typedef enum Likeness { UNLIKE, BEGINS_ALIKE, SAME_WORDS } Likeness;

/* Whether a statement is these words, or begins with them. Case, spacing and comments do not matter. */
Likeness statement_likeness(const char *statement, const char *words);
/* The last statement that is or begins with these words, which is the one that holds; or NULL. */
const char *statement_find(const Scenario *scenario, const char *words);

/* A game's proposals are written into one of these, a lever at a time. Start from {visit, context}. */
typedef struct Proposer {
    LeverVisitor *visit;
    void *context;
    Text label, remove, add;
    bool failed;
} Proposer;

/* Offers what has been written, and clears it for the next. */
void proposer_offer(Proposer *proposer, LeverKind kind, int favours, int size);
/* Writes the change from one number to another in a statement such as `funds red 3`, whose other words are
   `before` and `after`. */
void proposer_renumber(Proposer *proposer, const Scenario *scenario, const char *before, int value,
                       const char *after);
/* False if memory ran out. */
bool proposer_close(Proposer *proposer);

#endif
