/* The best few of many actions. */
#ifndef FRONTIER_AI_SHORTLIST_H
#define FRONTIER_AI_SHORTLIST_H

#include "games/frontier/rules/decision.h"

enum { LONGEST_LIST = 64 };

typedef struct Choice {
    Action action; /* among one piece's choices, `end` means that it stays as it is */
    float merit;
} Choice;

typedef struct Shortlist {
    int count, room;
    Choice choices[LONGEST_LIST]; /* the best first */
} Shortlist;

static inline void shortlist_start(Shortlist *list, int room)
{
    list->count = 0;
    list->room = room;
}

/* An action is kept once, so the better offer of it must come first. */
static inline void shortlist_offer(Shortlist *list, Action action, float merit)
{
    int at = list->count;
    while (at > 0 && list->choices[at - 1].merit < merit)
        at--;
    if (at == list->room)
        return;
    for (int i = 0; i < list->count; i++)
        if (list->choices[i].action == action)
            return;
    list->count = lesser(list->count + 1, list->room);
    for (int i = list->count - 1; i > at; i--)
        list->choices[i] = list->choices[i - 1];
    list->choices[at] = (Choice){action, merit};
}

#endif
