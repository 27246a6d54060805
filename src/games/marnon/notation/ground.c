/* None of these adds a town or numbers a river, so a position means the same before and after. */
#include "games/marnon/notation/ground.h"

#include <string.h>

#include "games/marnon/notation/notation.h"

const char *const marnon_ground_statements[] = {"land", "cut", "join", NULL};

bool marnon_read_land(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int index = 0, land = LAND_OPEN;
    if (!marnon_read_area(setup, words, &index, error) ||
        !read_choice(words, "the terrain", marnon_land_words, LAND_TOWN, &land, error))
        return false;
    Area *area = &setup->areas[index];
    if (area_is_town(area))
        return refuse(error, "'%s' is a town, and stays one", area->id);
    area->land = (uint8_t)land;
    return true;
}

static uint16_t without_bit(unsigned bits, int index)
{
    return (uint16_t)((bits & ((1U << index) - 1)) | bits >> (index + 1) << index);
}

static void drop_border(Area *area, int to)
{
    const Border *border = area_border(area, to);
    if (!border)
        return;
    int index = (int)(border - area->borders);
    memmove(&area->borders[index], border + 1, (size_t)(--area->border_count - index) * sizeof *border);
    area->bridged = without_bit(area->bridged, index);
    area->by_sea = without_bit(area->by_sea, index);
}

static bool read_pair(Setup *setup, Words *words, int *a, int *b, Error *error)
{
    return marnon_read_area(setup, words, a, error) && marnon_read_area(setup, words, b, error) &&
           (*a != *b || refuse(error, "'%s' cannot border itself", setup->areas[*a].id));
}

bool marnon_read_cut(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int a = 0, b = 0;
    if (!read_pair(setup, words, &a, &b, error))
        return false;
    /* It is no fault, as another event may have cut it first. */
    if (!area_border(&setup->areas[a], b))
        warning(scenario->problems, words->line, "'%s' and '%s' share no border, so there is none to cut",
                setup->areas[a].id, setup->areas[b].id);
    int crossing = crossing_between(setup, a, b);
    if (crossing >= 0)
        setup->crossings[crossing].limit = 0;
    drop_border(&setup->areas[a], b);
    drop_border(&setup->areas[b], a);
    return true;
}

bool marnon_read_join(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int ends[2] = {0};
    if (!read_pair(setup, words, &ends[0], &ends[1], error))
        return false;
    if (crossing_between(setup, ends[0], ends[1]) >= 0)
        return refuse(error, "the sea lies between '%s' and '%s', so they cannot be joined",
                      setup->areas[ends[0]].id, setup->areas[ends[1]].id);
    for (int i = 0; i < 2; i++) {
        Area *area = &setup->areas[ends[i]];
        const Border *old = area_border(area, ends[!i]);
        if (!old && area->border_count == MOST_BORDERS)
            return refuse(error, "an area has at most %d neighbours, and '%s' has them all", MOST_BORDERS,
                          area->id);
    }
    for (int i = 0; i < 2; i++) {
        Area *area = &setup->areas[ends[i]];
        const Border *old = area_border(area, ends[!i]);
        int index = old ? (int)(old - area->borders) : area->border_count++;
        /* A river that is joined is drawn with a bridge. */
        area->bridged |= (uint16_t)((unsigned)(old && old->river != NO_RIVER) << index);
        area->borders[index] = (Border){(uint8_t)ends[!i], NO_RIVER};
    }
    return true;
}

/* 0 if there is none, 1 for a river and 2 for a link. */
static int openness(const Area *area, int to)
{
    const Border *border = area_border(area, to);
    return !border ? 0 : border->river == NO_RIVER ? 2 : 1;
}

void marnon_contrast(const Scenario *from, const Scenario *to, Text *out)
{
    static const char *const lands[LAND_TOWN] = {"open country", "woods", "mountains"};
    const Setup *old = setup_of(from), *now = setup_of(to);
    for (int a = 0; a < now->area_count; a++) {
        if (now->areas[a].land != old->areas[a].land)
            text_printf(out, "%s%s now counts as %s.", out->length ? " " : "", area_name(now, a),
                        lands[now->areas[a].land]);
        for (int b = a + 1; b < now->area_count; b++)
            if (openness(&now->areas[a], b) != openness(&old->areas[a], b))
                text_printf(out, "%sThe way between %s and %s is %s.", out->length ? " " : "",
                            area_name(now, a), area_name(now, b),
                            openness(&now->areas[a], b) ? "open" : "closed");
    }
}
