/* Marnon and the campaign: any graph, flat or not and joined or not, with any forces and purses. */
#include "games/marnon/notation/house.h"
#include "games/marnon/notation/notation.h"
#include "soak/invent.h"

static void invent_borders(Rng *rng, int areas, Text *out)
{
    bool joined[MOST_AREAS][MOST_AREAS] = {0};
    int borders[MOST_AREAS] = {0};
    int crossings = one_in(rng, 3) ? 0 : MOST_CROSSINGS;
    int rivers = 0, dryness = between(rng, 1, 10);
    for (int left = areas * mostly(rng, 1, 4, 2 * MOST_BORDERS); left > 0; left--) {
        int a = between(rng, 0, areas - 1);
        int b = between(rng, 0, areas - 1);
        if (a == b || joined[a][b] || borders[a] == MOST_BORDERS || borders[b] == MOST_BORDERS)
            continue;
        bool river = rivers < MOST_RIVERS && one_in(rng, dryness);
        joined[a][b] = joined[b][a] = true;
        borders[a]++;
        borders[b]++;
        if (crossings < MOST_CROSSINGS && one_in(rng, 3)) {
            text_printf(out, "crossing a%d a%d %d\n", a, b, mostly(rng, 1, 4, MOST_OF_A_KIND));
            crossings++;
            continue;
        }
        rivers += river;
        text_printf(out, "%s a%d a%d\n", river ? "river" : "link", a, b);
    }
}

/* Of each kind, no more than `room` has, which it takes from. */
static void add_troops(Rng *rng, int usual, int room[TROOP_KINDS], Text *out)
{
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int count = mostly(rng, 0, kind == INF ? 2 * usual : usual, room[kind]);
        room[kind] -= count;
        text_printf(out, " %d%s", count, marnon_kind_words[kind]);
    }
}

static void add_any_troops(Rng *rng, int usual, Text *out)
{
    add_troops(rng, usual, (int[]){MOST_OF_A_KIND, MOST_OF_A_KIND, MOST_OF_A_KIND, MOST_OF_A_KIND}, out);
}

/* Red's areas have even numbers, and its first town is a0. */
static void invent_army(Rng *rng, int areas, int side, Text *out)
{
    const char *name = side_word(side);
    int forces = mostly(rng, 0, 3, 60), leaders = between(rng, 0, one_in(rng, 4) ? MOST_LEADERS : 3);
    /* Each force has one engineer or foot figure besides, so that none is empty. */
    int room[TROOP_KINDS] = {MOST_OF_A_KIND - forces, MOST_OF_A_KIND, MOST_OF_A_KIND,
                             MOST_OF_A_KIND - forces};
    for (int i = 0; i < forces || i < leaders; i++) {
        int area = side + 2 * between(rng, 0, (areas - 1 - side) / 2);
        if (i < leaders)
            text_printf(out, "place %s a%d L%d\n", name, area, i);
        if (i >= forces)
            continue;
        text_printf(out, "place %s a%d 1%s\n", name, area, one_in(rng, 4) ? "eng" : "inf");
        Text troops = {0};
        int before = room[INF] + room[CAV] + room[ART] + room[ENG];
        add_troops(rng, 2, room, &troops);
        if (room[INF] + room[CAV] + room[ART] + room[ENG] < before)
            text_printf(out, "place %s a%d%s\n", name, area, text_string(&troops));
        text_free(&troops);
    }
    if (one_in(rng, 2)) {
        text_printf(out, "pool %s", name);
        add_any_troops(rng, 6, out);
        text_add_char(out, '\n');
    }
    text_printf(out, "funds %s %d\n", name, mostly(rng, 0, 12, MOST_FUNDS));
    text_printf(out, "income %s %d\n", name, mostly(rng, 0, 3, MOST_INCOME));
    for (int left = mostly(rng, 0, 3, 100); left > 0; left--) {
        text_printf(out, "name-division %s a%d", name, between(rng, 0, areas - 1));
        text_printf(out, one_in(rng, 2) ? " inf %dth Foot\n" : " cav The <%d>\n", between(rng, 4, 9));
    }
    if (one_in(rng, 3))
        text_printf(out, "capital %s a%d\n", name, side);
}

static void invent_figures_and_dice(Rng *rng, Text *out)
{
    static const char *const counts[] = {"1", "3", "64", "d3", "d3-1", "2d6-3", "d6+1", "9d6+64"};
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        if (one_in(rng, 2))
            continue;
        text_printf(out, "figure %s cost %d", marnon_kind_words[kind], between(rng, 1, MOST_FIGURE_COST));
        text_printf(out, " attack %d", between(rng, 0, MOST_FIGURE_DICE));
        text_printf(out, " defence %d\n", between(rng, 0, MOST_FIGURE_DICE));
    }
    for (int land = 0; land < LAND_KINDS; land++)
        if (one_in(rng, 3))
            text_printf(out, "defence %s %d\n", marnon_land_words[land], mostly(rng, 0, 3, MOST_LAND_DICE));
    for (int face = 1; face <= 6; face++)
        if (one_in(rng, 2))
            text_printf(out, "double %d %s\n", face,
                        marnon_double_words[between(rng, 0, DOUBLE_RESULTS - 1)]);
    for (int side = RED; side <= BLUE; side++)
        if (one_in(rng, 2))
            text_printf(out, "activations %s %s\n", side_word(side),
                        counts[between(rng, 0, COUNT_OF(counts) - 1)]);
}

/* With one Infantry Division at least, to the end of the line. */
static void add_garrison(Rng *rng, Text *out)
{
    text_printf(out, " %dinf", mostly(rng, 1, 3, MOST_OF_A_KIND));
    for (int kind = CAV; kind < TROOP_KINDS; kind++)
        text_printf(out, " %d%s", mostly(rng, 0, 1, MOST_OF_A_KIND), marnon_kind_words[kind]);
}

static void invent_supply(Rng *rng, int areas, Text *out)
{
    for (int left = mostly(rng, 0, 4, MOST_REINFORCEMENTS); left > 0; left--) {
        int area = between(rng, 0, areas - 1);
        text_printf(out, "revenue a%d %d\n", area, mostly(rng, 0, 3, MOST_REVENUE));
        text_printf(out, "arrive %d", mostly(rng, 1, 4, MOST_ROUNDS));
        add_side(rng, out);
        text_printf(out, " a%d", between(rng, 0, areas - 1));
        add_garrison(rng, out);
        text_add_char(out, '\n');
    }
}

static void invent_neutral(Rng *rng, int area, Text *out)
{
    text_printf(out, "neutral a%d", area);
    add_garrison(rng, out);
    text_add_char(out, '\n');
    if (one_in(rng, 2))
        text_printf(out, "name-neutral a%d Duchy <%d>\n", area, area % 2);
}

void invent_war(Rng *rng, bool may_change_dice, Text *out)
{
    int areas = one_in(rng, 4) ? mostly(rng, 2, 20, MOST_AREAS) : between(rng, 2, 8);
    /* The neutrals have the last areas. */
    int at_war = one_in(rng, 3) ? between(rng, areas / 2 + 1, areas) : areas;
    for (int area = 0; area < areas; area++) {
        if (area >= at_war)
            invent_neutral(rng, area, out);
        text_printf(out, "area a%d %s", area,
                    marnon_land_words[between(rng, area <= BLUE ? LAND_TOWN : 0, LAND_KINDS - 1)]);
        if (area <= BLUE)
            text_printf(out, " %s", side_word(area));
        else if (area < at_war && one_in(rng, 2))
            add_side(rng, out);
        text_add_char(out, '\n');
        if (one_in(rng, 4))
            text_printf(out, "objective a%d %d\n", area, mostly(rng, 0, 3, MOST_POINTS));
    }
    invent_borders(rng, areas, out);
    invent_army(rng, at_war, RED, out);
    invent_army(rng, at_war, BLUE, out);
    if (one_in(rng, 2) && may_change_dice)
        invent_figures_and_dice(rng, out);
    if (one_in(rng, 3))
        invent_supply(rng, areas, out);
    if (one_in(rng, 3))
        invent_events(rng, &(MapSize){.areas = areas}, out);
}

/* Seldom, since each battle then needs quick play for its terms. */
void invent_battlefield(Rng *rng, Text *out)
{
    if (one_in(rng, 3))
        text_printf(out, "battle-rules strength any %d\n", between(rng, 1, 3));
    if (one_in(rng, 2))
        return;
    int area = between(rng, RED, BLUE), width = between(rng, 8, 20);
    text_printf(out, "field a%d board %d %d\n", area, width, between(rng, 8, 20));
    text_printf(out, "field a%d grid %s\n", area, one_in(rng, 2) ? "hexes" : "squares");
    text_printf(out, "field a%d wood c3:f%d\n", area, between(rng, 3, 8));
}

static void invent_survivors(Rng *rng, Text *out)
{
    static const char *const forces[] = {"none", "1inf", "2inf", "1cav", "1inf 1art"};
    text_add(out, "survivors");
    for (int side = RED; side <= BLUE; side++)
        text_printf(out, " %s %s", side_word(side), forces[between(rng, 0, COUNT_OF(forces) - 1)]);
    text_add(out, " held");
    add_side(rng, out);
    if (one_in(rng, 3))
        text_add(out, " routed");
}

void invent_war_directive(const Scenario *scenario, Rng *rng, Text *out)
{
    enum { PLACE, REMOVE, FUNDS, HOLDER, NEUTRAL };
    static const char *const verbs[] = {"place", "remove", "funds", "holder", "neutral"};
    if (scenario->game->battle_game && one_in(rng, 2)) {
        invent_survivors(rng, out);
        return;
    }
    if (setup_of(scenario)->crossing_count && one_in(rng, 5)) {
        const uint8_t *ends = setup_of(scenario)->crossings[0].ends;
        text_add(out, "umpire crossing");
        add_side(rng, out);
        text_printf(out, " a%d a%d %d", ends[0], ends[1], mostly(rng, 0, 3, MOST_OF_A_KIND));
        return;
    }
    int verb = between(rng, PLACE, NEUTRAL);
    text_printf(out, "umpire %s", verbs[verb]);
    if (verb == PLACE || verb == FUNDS)
        add_side(rng, out);
    if (verb == FUNDS) {
        text_printf(out, " %d", mostly(rng, 0, 20, 99999));
        return;
    }
    text_printf(out, " a%d", between(rng, 0, setup_of(scenario)->area_count - 1));
    if (verb == HOLDER && one_in(rng, 3))
        text_add(out, " nobody");
    else if (verb == HOLDER)
        add_side(rng, out);
    else if (one_in(rng, 3))
        text_printf(out, " L%d", between(rng, 0, 2));
    else if (verb == PLACE || verb == NEUTRAL)
        add_any_troops(rng, 1, out);
    else
        text_printf(out, " 1%s", marnon_kind_words[between(rng, 0, TROOP_KINDS - 1)]);
}
