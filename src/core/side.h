/* The two sides, and the other things that may stand where a side does. */
#ifndef CORE_SIDE_H
#define CORE_SIDE_H

enum {
    NOBODY = -1,
    RED = 0,
    BLUE = 1,
    DRAW = 2,   /* as a result */
    DICE = 3,   /* as an actor: a roll is awaited */
    BATTLE = 4, /* as an actor: a game inside this one is being played */
};

static inline int enemy_of(int side)
{
    return side ^ 1;
}

/* "red", "blue", "draw" or "dice"; otherwise NULL, which JSON writes as null. */
const char *side_word(int side);

#endif
