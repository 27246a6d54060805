/* Groups figures into corps as a sensible player would, for the page and for the opponents. */
#ifndef MARNON_SHOW_CORPS_H
#define MARNON_SHOW_CORPS_H

#include "games/marnon/rules/force.h"

/* The largest Army Corps that the troops make under a leader, or 0. */
static inline Troops largest_army_corps(Troops troops)
{
    Troops most = troops_least(troops, FULL_ARMY_CORPS);
    return makes_army_corps(most) ? most : 0;
}

static inline Troops largest_cavalry_corps(Troops troops)
{
    Troops most = troops_least(troops, FULL_CAVALRY_CORPS);
    return makes_cavalry_corps(most) ? most : 0;
}

/* Whichever has more figures; the faster if they are equal. */
static inline Troops largest_corps(Troops troops)
{
    Troops army = largest_army_corps(troops);
    Troops cavalry = largest_cavalry_corps(troops);
    return troops_total(army) > troops_total(cavalry) ? army : cavalry;
}

/* Takes the first leader out of the figures, with the largest corps that they give him. */
static inline Force take_corps(Force *figures)
{
    Force corps = {largest_corps(figures->troops), figures->leaders & -figures->leaders};
    *figures = force_without(*figures, corps);
    return corps;
}

#endif
