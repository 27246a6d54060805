/* Marnon and the campaign: any graph, flat or not and joined or not, with any forces and purses. */
#include "games/marnon/notation/notation.h"
#include "soak/invent.h"

static void invent_borders(Rng *rng, int areas, Text *out)
{
    bool joined[MOST_AREAS][MOST_AREAS] = {0};
    int borders[MOST_AREAS] = {0};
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
    if (one_in(rng, 3))
        text_printf(out, "capital %s a%d\n", name, side);
}

void invent_war(Rng *rng, Text *out)
{
    int areas = one_in(rng, 4) ? mostly(rng, 2, 20, MOST_AREAS) : between(rng, 2, 8);
    for (int area = 0; area < areas; area++) {
        text_printf(out, "area a%d %s", area,
                    marnon_land_words[between(rng, area <= BLUE ? LAND_TOWN : 0, LAND_KINDS - 1)]);
        if (area <= BLUE)
            text_printf(out, " %s", side_word(area));
        else if (one_in(rng, 2))
            add_side(rng, out);
        text_add_char(out, '\n');
        if (one_in(rng, 4))
            text_printf(out, "objective a%d %d\n", area, mostly(rng, 0, 3, MOST_POINTS));
    }
    invent_borders(rng, areas, out);
    invent_army(rng, areas, RED, out);
    invent_army(rng, areas, BLUE, out);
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
    enum { PLACE, REMOVE, FUNDS, HOLDER };
    static const char *const verbs[] = {"place", "remove", "funds", "holder"};
    if (scenario->game->battle_game && one_in(rng, 2)) {
        invent_survivors(rng, out);
        return;
    }
    int verb = between(rng, PLACE, HOLDER);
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
    else if (verb == PLACE)
        add_any_troops(rng, 1, out);
    else
        text_printf(out, " 1%s", marnon_kind_words[between(rng, 0, TROOP_KINDS - 1)]);
}
