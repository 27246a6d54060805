/* Writes the statements that put a new war where this one stands. */
#include "core/notation/restate.h"
#include "games/marnon/notation/divisions.h"

static void write_area(const Setup *setup, const Position *position, int index, Text *out)
{
    const Area *area = &setup->areas[index];
    text_printf(out, "area %s %s", area->id,
                marnon_land_words[position->works[index] == FORTIFIED ? LAND_FORTRESS : area->land]);
    if (position->holder[index] != NOBODY)
        text_printf(out, " %s", side_word(position->holder[index]));
    text_add_char(out, '\n');
}

/* A river that has been bridged is a link from now on, which is still drawn as a river. */
static void write_rivers(const Setup *setup, const Position *position, int index, Text *out)
{
    const Area *area = &setup->areas[index];
    for (int i = 0; i < area->border_count; i++) {
        Border border = area->borders[i];
        if (border.river == NO_RIVER || border.to < index)
            continue;
        const char *other = setup->areas[border.to].id;
        if (border_open(position, border))
            text_printf(out, "link %s %s\nbridged %s %s\n", area->id, other, area->id, other);
        else
            text_printf(out, "river %s %s\n", area->id, other);
    }
}

static void write_army(const Setup *setup, const Position *position, int side, Text *out)
{
    text_printf(out, "funds %s %d\n", side_word(side),
                position->funds[side] < MOST_FUNDS ? (int)position->funds[side] : MOST_FUNDS);
    for (int area = 0; area < setup->area_count; area++) {
        if (position->side[area] != side)
            continue;
        text_printf(out, "place %s %s ", side_word(side), setup->areas[area].id);
        marnon_write_force(setup, side, force_in(position, area), out);
        text_add_char(out, '\n');
    }
    const Army *army = &setup->armies[side];
    for (int i = 0; i < army->leader_count; i++)
        if (army->name_lines[i] && position->leader_at[side][i] != NO_AREA)
            text_printf(out, "name-leader %s %s %s\n", side_word(side), army->leaders[i],
                        army->leader_names[i]);
}

static void write_neutrals(const Setup *setup, const Position *position, Text *out)
{
    for (int area = 0; area < setup->area_count; area++) {
        if (!has_neutrals(position, area))
            continue;
        text_printf(out, "neutral %s ", setup->areas[area].id);
        marnon_write_force(setup, NOBODY, force_in(position, area), out);
        text_add_char(out, '\n');
    }
}

static void write_reinforcements(const Setup *setup, const Position *position, Text *out)
{
    int past = restate_rounds_past(&position->state);
    for (int i = 0; i < setup->reinforcement_count; i++) {
        const Reinforcement *due = &setup->reinforcements[i];
        if (position->arrived >> i & 1)
            continue;
        text_printf(out, "arrive %d %s %s ", due->turn > past ? due->turn - past : 1, side_word(due->side),
                    setup->areas[due->area].id);
        marnon_write_force(setup, due->side, (Force){due->troops, 0}, out);
        text_add_char(out, '\n');
    }
}

void marnon_restate(const Setup *setup, const Position *position, const Journal *journal, Json *json)
{
    static const char *const stale[] = {"area",  "river",   "place",  "name-leader",
                                        "funds", "neutral", "arrive", "name-division"};
    Text file = {0};
    restate_header(&setup->scenario, &position->state, stale, COUNT_OF(stale) - !journal, &file);
    for (int area = 0; area < setup->area_count; area++)
        write_area(setup, position, area, &file);
    for (int area = 0; area < setup->area_count; area++)
        write_rivers(setup, position, area, &file);
    write_army(setup, position, RED, &file);
    write_army(setup, position, BLUE, &file);
    write_neutrals(setup, position, &file);
    write_reinforcements(setup, position, &file);
    if (journal)
        divisions_restate(setup, journal, &file);
    put_text(json, "file", &file);
}
