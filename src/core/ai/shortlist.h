/* The best few of many actions. */
#ifndef CORE_AI_SHORTLIST_H
#define CORE_AI_SHORTLIST_H

#include "core/game.h"

enum { LONGEST_SHORTLIST = 64 };

typedef struct RatedAction {
    Action action;
    float merit;
} RatedAction;

typedef struct Shortlist {
    int count, capacity;
    RatedAction choices[LONGEST_SHORTLIST]; /* the best first, and equals in the order of their offers */
} Shortlist;

static inline void shortlist_start(Shortlist *list, size_t capacity)
{
    list->count = 0;
    list->capacity = capacity < LONGEST_SHORTLIST ? (int)capacity : LONGEST_SHORTLIST;
}

/* An action is kept once, so the better offer of it must come first. */
static inline void shortlist_offer(Shortlist *list, Action action, float merit)
{
    int at = list->count;
    while (at > 0 && list->choices[at - 1].merit < merit)
        at--;
    if (at == list->capacity)
        return;
    for (int i = 0; i < list->count; i++)
        if (list->choices[i].action == action)
            return;
    list->count += list->count < list->capacity;
    for (int i = list->count - 1; i > at; i--)
        list->choices[i] = list->choices[i - 1];
    list->choices[at] = (RatedAction){action, merit};
}

/* Copies the actions out, and gives their number. */
static inline size_t shortlist_actions(const Shortlist *list, Action *actions)
{
    for (int i = 0; i < list->count; i++)
        actions[i] = list->choices[i].action;
    return (size_t)list->count;
}

#endif
