/* Lists a scenario's posts. */
#include "games/frontier/ai/posts.h"

static void add_event_post(const Setup *setup, BoardTables *tables, int event)
{
    BattlePost *post = &tables->posts[tables->post_count];
    *post = (BattlePost){NOWHERE, .event = event, .trigger = &incident_at(&setup->common, event)->trigger};
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        if (!selected(&post->trigger->places, n) || ground_is(setup, square, BLOCKED))
            continue;
        tables->posts_at[square] |= 1U << tables->post_count;
        post->large = post->square != NOWHERE;
        post->square = post->large ? post->square : square;
    }
    tables->post_count += post->square != NOWHERE;
}

void frontier_list_posts(const Setup *setup, BoardTables *tables)
{
    for (int i = 0; i < setup->objective_count; i++)
        tables->posts[tables->post_count++] =
            (BattlePost){setup->objectives[i].square, setup->objectives[i].large, .event = NO_INCIDENT};
    for (int n = 0; n < square_count(setup); n++) {
        int objective = setup->ground[nth_square(setup, n)].objective;
        tables->posts_at[nth_square(setup, n)] = objective ? 1U << (objective - 1) : 0;
    }
    for (int i = 0; i < incident_count(&setup->common) && tables->post_count < MOST_POSTS; i++)
        if (incident_at(&setup->common, i)->trigger.kind == WHEN_HOLDS)
            add_event_post(setup, tables, i);
}

Slots frontier_garrison(const Setup *setup, const Position *position, int side, int post)
{
    Slots garrison = 0;
    for (Slots set = position->standing[side]; set; set = rest_of(set))
        garrison |= (Slots)has(posts_at(setup, position->pieces[first_id(side, set)].square), post)
                    << first_of(set);
    return garrison;
}
