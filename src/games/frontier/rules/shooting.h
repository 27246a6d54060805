/* The house rules' "Shooting". */
#ifndef FRONTIER_RULES_SHOOTING_H
#define FRONTIER_RULES_SHOOTING_H

#include "games/frontier/rules/decision.h"
#include "games/frontier/rules/throw.h"

/* The first rule that keeps one piece from shooting at another. */
typedef enum ShotBar {
    SHOT_ALLOWED,
    SHOT_AT_BLIND,
    SHOT_OUT_OF_RANGE,
    SHOT_OUT_OF_ARC,
    SHOT_IN_CONTACT,
    SHOT_HIDDEN,
    SHOT_NO_DICE
} ShotBar;

static inline Encounter shot_of(const Setup *setup, const Position *position, int shooter, int target)
{
    return (Encounter){fighter_of(setup, position, shooter), fighter_of(setup, position, target), SHOOTING, 0,
                       0};
}

/* Sets `throw` if the shot is allowed. It does not ask whether the piece has acted already. */
ShotBar frontier_shot_bar(const Setup *setup, const Position *position, const Encounter *shot, Throw *throw);
bool frontier_can_shoot(const Setup *setup, const Position *position, int id, int target);
/* The enemies that the piece could shoot at, likewise; and all those in its range and arc. */
Slots frontier_targets(const Setup *setup, const Position *position, int id);
Slots frontier_enemies_in_field(const Setup *setup, const Position *position, int id);

void frontier_shoot(const Setup *setup, Position *position, Decision shoot, Events *events);
/* Gives the strike, which has yet to be struck. */
Strike frontier_roll_shooting(const Setup *setup, Position *position, const uint8_t *faces, Events *events);

#endif
