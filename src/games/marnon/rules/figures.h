/* Puts figures on the map and takes them off, and keeps the state's summaries of them true. */
#ifndef MARNON_RULES_FIGURES_H
#define MARNON_RULES_FIGURES_H

#include "games/marnon/rules/events.h"

/* The area holds none of the other side's figures. */
void marnon_put(Position *position, int side, int area, Force force);
/* The figures are in the area, and are a side's. Of the mover's troops, the spent go first. */
void marnon_lift(Position *position, int area, Force force);
void marnon_change_holder(const Setup *setup, Position *position, int area, int side);

void marnon_lose(const Setup *setup, Position *position, int area, Force force, LossCause cause,
                 Events *events);
/* Figures come into an area with no enemy troops: its lone enemy leaders are lost, and troops take it. */
void marnon_arrive(const Setup *setup, Position *position, int side, int area, Force force, Events *events);
/* The same for figures from another area. The mover's are spent, before and after. */
void marnon_move(const Setup *setup, Position *position, int from, int to, Force force, Events *events);

static inline void spend_figures(Position *position, int area, Force force)
{
    position->spent[area] += force.troops;
    position->spent_leaders |= (uint8_t)force.leaders;
}

#endif
