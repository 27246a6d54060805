/* Finds what makes a war hardly worth playing, though it loads. */
#include "games/marnon/notation/notation.h"

/* Marks all that can be reached from the area, and counts it. A river is no bar, as it can be bridged. */
static int flood(const Setup *setup, int start, bool seen[MOST_AREAS])
{
    int queue[MOST_AREAS] = {start};
    int count = 1;
    seen[start] = true;
    for (int next = 0; next < count; next++) {
        const Area *area = &setup->areas[queue[next]];
        for (int i = 0; i < area->border_count; i++) {
            int to = area->borders[i].to;
            if (!seen[to])
                queue[count++] = to;
            seen[to] = true;
        }
    }
    return count;
}

/* One warning for each connected part of the map but the largest. */
static void warn_of_islands(const Setup *setup, Problems *problems)
{
    bool seen[MOST_AREAS] = {false};
    int sizes[MOST_AREAS] = {0}; /* of each part, at its first area */
    int mainland = 0;
    for (int area = 0; area < setup->area_count; area++) {
        sizes[area] = seen[area] ? 0 : flood(setup, area, seen);
        if (sizes[area] > sizes[mainland])
            mainland = area;
    }
    for (int area = 0; area < setup->area_count; area++)
        if (sizes[area] && area != mainland)
            warning(problems, setup->areas[area].line,
                    "no way leads from %s to %s: add a 'link' or a 'river'", area_name(setup, mainland),
                    area_name(setup, area));
}

void marnon_warn(const Setup *setup, Problems *problems)
{
    warn_of_islands(setup, problems);
    for (int side = RED; side <= BLUE; side++)
        if (!setup->armies[side].placed)
            warning(problems, setup->scenario.game_line, "%s starts with no troops: give it a 'place'",
                    side_word(side));
}
