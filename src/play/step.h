/* One line of a record: reading it, checking it and taking it. */
#ifndef PLAY_STEP_H
#define PLAY_STEP_H

#include "core/stack.h"

typedef enum StepKind { STEP_DECISION, STEP_ROLL, STEP_DIRECTIVE } StepKind;

/* How often each side has thrown each face. */
typedef struct DiceTally {
    uint32_t faces[2][6];
} DiceTally;

/* What a step was, beyond its text. */
typedef struct Taken {
    StepKind kind;
    int side;
    bool final; /* it may not be undone */
} Taken;

/* Reads a decision and checks it against the top frame. */
bool step_read_decision(const Stack *stack, Words *words, Action *action, Error *error);

/* Reads a decision, a roll or a directive, and takes it. Its canonical form goes to words->echo, if that is
   set. A refusal changes nothing. The caller opens any battle that it chooses. */
bool step_take(Stack *stack, DiceTally *tally, Words *words, Events *events, Taken *taken, Error *error);
/* Whether the word begins one of the game's own directives. */
bool is_directive_of(const Game *game, Word keyword);
/* Whether it begins one that changes only the journal, such as a division's new name. */
bool is_for_journal(const Stack *stack, Word keyword);
/* `keywords` ends in NULL, or is NULL. */
bool is_listed(const char *const *keywords, Word keyword);

#endif
