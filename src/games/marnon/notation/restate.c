#include "games/marnon/notation/restate.h"

#include "core/restate.h"
#include "games/marnon/notation/notation.h"

static void write_area(const Theatre *theatre, const War *war, int index, Text *out)
{
    const Area *area = &theatre->areas[index];
    text_printf(out, "area %s %s", area->id,
                marnon_land_words[war->works[index] == FORTIFIED ? LAND_FORTRESS : area->land]);
    if (war->holder[index] != NOBODY)
        text_printf(out, " %s", side_word(war->holder[index]));
    text_add_char(out, '\n');
}

/* A river that has been bridged is a link from now on, which is still drawn as a river. */
static void write_rivers(const Theatre *theatre, const War *war, int index, Text *out)
{
    const Area *area = &theatre->areas[index];
    for (int i = 0; i < area->border_count; i++) {
        Border border = area->borders[i];
        if (border.river == NO_RIVER || border.to < index)
            continue;
        const char *other = theatre->areas[border.to].id;
        if (war_border_open(war, border))
            text_printf(out, "link %s %s\nbridged %s %s\n", area->id, other, area->id, other);
        else
            text_printf(out, "river %s %s\n", area->id, other);
    }
}

static void write_army(const Theatre *theatre, const War *war, int side, Text *out)
{
    text_printf(out, "funds %s %d\n", side_word(side),
                war->funds[side] < MOST_FUNDS ? (int)war->funds[side] : MOST_FUNDS);
    for (int area = 0; area < theatre->area_count; area++) {
        if (war->side[area] != side)
            continue;
        text_printf(out, "place %s %s ", side_word(side), theatre->areas[area].id);
        marnon_write_force(theatre, side, war_force(war, area), out);
        text_add_char(out, '\n');
    }
}

void marnon_restate(const Theatre *theatre, const War *war, Json *json)
{
    static const char *const stale[] = {"area", "river", "place", "funds"};
    Text file = {0};
    restate_header(&theatre->scenario, &war->state, stale, COUNT_OF(stale), &file);
    for (int area = 0; area < theatre->area_count; area++)
        write_area(theatre, war, area, &file);
    for (int area = 0; area < theatre->area_count; area++)
        write_rivers(theatre, war, area, &file);
    write_army(theatre, war, RED, &file);
    write_army(theatre, war, BLUE, &file);
    put_text(json, "file", &file);
}
