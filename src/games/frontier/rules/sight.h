/* What hides one square from another. Rulebook: "Direct and indirect fire". */
#ifndef FRONTIER_RULES_SIGHT_H
#define FRONTIER_RULES_SIGHT_H

#include "games/frontier/rules/position.h"

/* Whether the ground, a wall or a piece hides `to` from a gun at `from`. With a NULL position, no piece does.
 */
bool frontier_hidden(const Setup *setup, const Position *position, Square from, Square to);
/* The same, but walls along the target's own square do not count. */
bool frontier_hidden_from_shooting(const Setup *setup, const Position *position, Square from, Square to);
/* Whether the line between the centres touches a wall along the square `to`. */
bool frontier_over_wall(const Setup *setup, Square from, Square to);

#endif
