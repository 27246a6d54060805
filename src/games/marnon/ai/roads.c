/* Counts the steps between areas, by breadth-first search. */
#include "games/marnon/ai/roads.h"

void marnon_count_steps(const Setup *setup, const Position *position, uint8_t *steps)
{
    uint8_t queue[MOST_AREAS];
    int queued = 0;
    for (int area = 0; area < setup->area_count; area++)
        if (steps[area] == 0)
            queue[queued++] = (uint8_t)area;
    for (int next = 0; next < queued; next++) {
        const Area *area = &setup->areas[queue[next]];
        for (int i = 0; i < area->border_count; i++) {
            Border border = area->borders[i];
            if (steps[border.to] == OUT_OF_REACH && (!position || border_open(position, border))) {
                steps[border.to] = (uint8_t)(steps[queue[next]] + 1);
                queue[queued++] = border.to;
            }
        }
    }
}
