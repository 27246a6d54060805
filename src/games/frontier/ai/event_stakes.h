/* What a scenario's events are worth, in points of score, and how likely they are to happen. */
#ifndef FRONTIER_AI_EVENT_STAKES_H
#define FRONTIER_AI_EVENT_STAKES_H

#include "games/frontier/ai/posts.h"

/* Fills in the horizon, and what events add to each troop's loss and leaving. It needs the unit. */
void frontier_weigh_events(const Setup *setup, BoardTables *tables);

/* What the events still to come can be expected to add to the side's lead. */
float frontier_event_lead(const Setup *setup, const Position *position, int side);
/* What holding an event's post would gain the side, or save it. */
float frontier_post_stake(const Setup *setup, const Position *position, int side, int post);
/* Whether an event may yet change the ground so that the piece, or a square beside it, is more than a move
 * further from that post or exit. The other is -1. */
bool frontier_way_may_close(const Setup *setup, const Position *position, int id, int post, int way_out);

#endif
