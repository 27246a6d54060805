/* The corps, where they camp, and the garrisons and funds behind them. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

enum { MOST_CORPS = 4 };

/* By mission: the attacker's corps, then the defender's. A small war uses the first two of each list, a
   medium one three, and a large one all four. */
static const char *const corps[MISSIONS][2][MOST_CORPS] = {
    [MISSION_MEETING] = {{"3inf 1cav 1art", "2cav 1art", "3inf 1art 1eng", "2inf 1cav"},
                         {"3inf 1cav 1art", "2cav 1art", "3inf 1art 1eng", "2inf 1cav"}},
    [MISSION_ASSAULT] = {{"4inf 1cav 1art 1eng", "3inf 1cav 1art", "2inf 1cav 1eng", "2cav"},
                         {"3inf 1art", "3inf 1cav", "3inf 1cav 1art", "2inf 1cav"}},
    [MISSION_CROSSING] = {{"4inf 1cav 1art 1eng", "2inf 1cav 1art 1eng", "3inf 1cav 1eng", "2cav"},
                          {"3inf 1cav 1art", "2inf 1cav 1art", "2inf 1cav 1art", "3inf 1cav"}},
    [MISSION_RAID] = {{"3cav 1art", "3inf 1cav 1art", "2cav", "3inf"},
                      {"3inf 1art", "2inf 1cav", "3inf 1cav 1art", "3inf 1cav"}},
};

/* The defender's funds. The more towns it has to cover, the more it needs. */
static const uint8_t war_chests[MISSIONS][SCALES] = {
    [MISSION_ASSAULT] = {3, 7, 7},
    [MISSION_CROSSING] = {3, 7, 6},
    [MISSION_RAID] = {0, 4, 7},
};

/* As far forward as the mission allows, out of the mountains, and not on top of another corps. */
static int merit_as_camp(MapDraft *draft, int index, int side)
{
    const MapCell *cell = &draft->cells[index];
    if (cell->cover == COVER_SEA || cell->half != side || cell->unheld || cell->camp)
        return -1;
    int crowd = 0;
    for (int way = 0; way < DRAFT_WAYS; way++) {
        const MapCell *beside = &draft->cells[draft_beside(index, way)];
        crowd += beside->camp && beside->half == side;
    }
    int wanted = side == draft->attacker && draft->mission != MISSION_MEETING ? 0 : 1;
    int remoteness = draft_distance(draft, index, draft->prize) / (DRAFT_SPACING * DRAFT_SPACING);
    return 10000 - 100 * abs(cell->depth - wanted) - 150 * (cell->cover == COVER_MOUNTAINS) - 30 * crowd -
           (draft->mission == MISSION_MEETING ? 0 : 5 * remoteness) + draw_between(draft->rng, 0, 9);
}

static void write_place(MapDraft *draft, int side, int cell)
{
    text_printf(draft->out, "place %s", side_word(side));
    draft_write_id(draft, cell);
}

void draft_armies(MapDraft *draft)
{
    static const char *const leaders[MOST_CORPS] = {"I", "II", "III", "IV"};
    for (int side = RED; side <= BLUE; side++) {
        text_add_char(draft->out, '\n');
        for (int i = 0; i < 2 + (int)draft->scale && i < MOST_CORPS; i++) {
            int camp = draft_best(draft, merit_as_camp, side);
            draft->cells[camp].camp = true;
            write_place(draft, side, camp);
            text_printf(draft->out, " %s %s\n", leaders[i],
                        corps[draft->mission][side != draft->attacker][i]);
        }
        for (int i = 0; i < draft->town_count; i++) {
            write_place(draft, side, draft->towns[side][i]);
            text_add(draft->out, i == 1 ? " 1inf 1art\n" : " 1inf\n");
        }
        text_printf(draft->out, "capital %s", side_word(side));
        draft_write_id(draft, draft->towns[side][1]);
        text_add_char(draft->out, '\n');
    }
    int funds = war_chests[draft->mission][draft->scale];
    if (funds > 0)
        text_printf(draft->out, "funds %s %d\n", side_word(enemy_of(draft->attacker)), funds);
}
