/* Posts are the places worth holding: the objectives, in their order, and then those whose holding fires an
 * event. */
#ifndef FRONTIER_AI_POSTS_H
#define FRONTIER_AI_POSTS_H

#include "games/frontier/ai/tables.h"
#include "games/frontier/rules/victory.h"

void frontier_list_posts(const Setup *setup, BoardTables *tables);

/* The set of those that the square is part of. */
static inline uint32_t posts_at(const Setup *setup, Square square)
{
    return setup->board_tables->posts_at[square];
}

static inline const BattlePost *post_of(const Setup *setup, int index)
{
    return &setup->board_tables->posts[index];
}

/* The side's pieces that stand in the post. */
Slots frontier_garrison(const Setup *setup, const Position *position, int side, int post);

static inline bool is_garrisoned(const Setup *setup, const Position *position, int side, int post)
{
    return post_of(setup, post)->large ? frontier_garrison(setup, position, side, post) != 0
                                       : side_at(position, side, post_of(setup, post)->square);
}

/* An event may ask for certain troops of its own side. Any enemy stops it. */
static inline bool counts_in_post(const Setup *setup, int post, int side, int troop)
{
    const Trigger *trigger = post_of(setup, post)->trigger;
    return !trigger || trigger->side != side || selected(&trigger->kinds, troop);
}

static inline bool wants_troop(const Setup *setup, int post, int side)
{
    const Trigger *trigger = post_of(setup, post)->trigger;
    return trigger && trigger->side == side && trigger->kinds.written;
}

/* Who holds the objective, or will at the next check. */
static inline int likely_holder(const Setup *setup, const Position *position, int index)
{
    Square square = setup->objectives[index].square;
    if (setup->objectives[index].large)
        return frontier_holder_now(setup, position, index);
    if (manned(position, square))
        return side_of(piece_at(position, square));
    return option(setup, OPTION_OBJECTIVES) ? NOBODY : position->holder[index];
}

/* What its holder would score by keeping it to the end. */
static inline int objective_stake(const Setup *setup, const Position *position, int index)
{
    const Objective *objective = &setup->objectives[index];
    return objective->points + objective->earns * (last_round(setup, position) - position->common.round + 1);
}

#endif
