/* Neighbours are related, and so is an area with a leader in it to all that are within his reach. The kind
   tells the steps between them, whether they are of one side, and which of them has leaders. */
#include "games/marnon/ai/inputs_relations.h"

#include "games/marnon/ai/tables.h"

enum { LEADERS_REACH = 5 };
_Static_assert(8 * LEADERS_REACH < RELATION_KINDS, "the kinds of relation fit");

void marnon_encode_relations(const Setup *setup, const Position *position, const uint8_t *areas,
                             NetworkInputs *inputs)
{
    bool led[MOST_ITEMS];
    for (int item = 0; item < inputs->count; item++)
        led[item] = position->leaders[areas[item]] && position->side[areas[item]] == inputs->sides[item];
    for (int item = 0; item < inputs->count; item++)
        for (int other = item + 1; other < inputs->count; other++) {
            int steps = steps_between(setup, areas[item], areas[other]);
            if (steps == 0 || steps > (led[item] || led[other] ? LEADERS_REACH : 1))
                continue;
            int kind = steps + LEADERS_REACH * (inputs->sides[item] != inputs->sides[other]);
            add_relation(inputs, item, other, kind + LEADERS_REACH * (2 * led[item] + 4 * led[other]));
            add_relation(inputs, other, item, kind + LEADERS_REACH * (2 * led[other] + 4 * led[item]));
        }
}
