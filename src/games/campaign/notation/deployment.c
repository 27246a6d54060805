#include "games/campaign/notation/deployment.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ATTACKERS_ROWS = 2 };

static const char *const troop_of_kind[] = {
    [INF] = "infantry", [CAV] = "cavalry", [ART] = "field-gun", [ENG] = "engineers", [LEADER] = "command"};
/* A Cavalry Corps' train keeps up with it. */
static const char *const horse_artillery = "light-gun";

int muster_kind(const char *troop)
{
    Word word = word_of(troop);
    return word_is(word, horse_artillery) ? ART : word_find(word, troop_of_kind, COUNT_OF(troop_of_kind));
}

/* What most exceeds its share of a full corps goes into reserve first, so that every arm is on the field. */
static Troops fielded(Troops troops)
{
    while (troops_total(troops) > MOST_FIELDED) {
        int most = INF;
        for (int kind = CAV; kind < TROOP_KINDS; kind++)
            if (troops_count(troops, kind) * troops_count(FULL_ARMY_CORPS, most) >
                troops_count(troops, most) * troops_count(FULL_ARMY_CORPS, kind))
                most = kind;
        troops -= troops_of(most, 1);
    }
    return troops;
}

TrayCounts trays_of(Force force)
{
    Troops troops = fielded(force.troops);
    int leaders = __builtin_popcount(force.leaders);
    TrayCounts roster = {0};
    roster.total = roster.trays[LEADER] = leaders < MOST_COMMANDS ? leaders : MOST_COMMANDS;
    for (int kind = INF; kind < TROOP_KINDS; kind++) {
        roster.trays[kind] = troops_count(troops, kind) * trays_of_a_figure(kind);
        roster.total += roster.trays[kind];
    }
    return roster;
}

int muster_front(const MapAttack *attack)
{
    return attack->bridged || attack->land == LAND_FORTRESS ? FIELD_MIDDLE - RAMPART_REACH : FIELD_MIDDLE - 1;
}

/* ---- Taking post ---- */

/* Where a tray would like to stand: a row, and how far out from the middle. */
typedef struct Post {
    int depth, wing;
} Post;

typedef struct Parade {
    const MapAttack *attack;
    const Ground *ground;
    Approach approach;
    bool taken[FIELD_SIZE][FIELD_SIZE]; /* by across, then depth */
} Parade;

static Post post_of(const MapAttack *attack, int part, int kind)
{
    static const Post attacking[] = {
        [INF] = {1, 0}, [CAV] = {1, 5}, [ART] = {0, 2}, [ENG] = {0, 1}, [LEADER] = {0, 0}};
    static const Post behind_front[] = {
        [INF] = {0, 0}, [CAV] = {1, 3}, [ART] = {1, 1}, [ENG] = {1, 0}, [LEADER] = {2, 0}};
    if (part == ATTACKERS)
        return attacking[kind];
    return (Post){muster_front(attack) + behind_front[kind].depth, behind_front[kind].wing};
}

static bool may_stand(const Parade *parade, int part, int across, int depth)
{
    Spot spot = approach_spot(parade->approach, across, depth);
    if (parade->taken[across][depth] || parade->ground->patches[spot.x][spot.y].crag)
        return false;
    if (part == ATTACKERS)
        return depth < ATTACKERS_ROWS;
    bool within_ramparts =
        abs(across - FIELD_MIDDLE) <= RAMPART_REACH && abs(depth - FIELD_MIDDLE) <= RAMPART_REACH;
    return parade->attack->land == LAND_FORTRESS ? within_ramparts : depth >= muster_front(parade->attack);
}

/* There is always room: the attackers have 22 squares for 16 trays, and the defenders at least 25 for 22. */
static Spot take_post(Parade *parade, int part, Post post)
{
    int best = INT_MAX, best_across = 0, best_depth = 0;
    for (int depth = 0; depth < FIELD_SIZE; depth++) {
        for (int across = 0; across < FIELD_SIZE; across++) {
            int cost = 3 * abs(depth - post.depth) + abs(abs(across - FIELD_MIDDLE) - post.wing);
            if (cost < best && may_stand(parade, part, across, depth)) {
                best = cost;
                best_across = across;
                best_depth = depth;
            }
        }
    }
    parade->taken[best_across][best_depth] = true;
    return approach_spot(parade->approach, best_across, best_depth);
}

/* ---- Names ---- */

void write_short(const char *name, Text *out)
{
    enum { MOST_NAME_BYTES = 200 };
    Word word = word_of(name);
    text_add_bytes(out, name, text_fit(name, (size_t)word.length, MOST_NAME_BYTES));
}

static void write_leader(const Army *army, uint32_t leaders, int number, Text *out)
{
    while (number--)
        leaders &= leaders - 1;
    const char *name = army->leaders[__builtin_ctz(leaders)];
    bool numeral = !name[strspn(name, "IVX")];
    text_printf(out, numeral ? "%s Corps Staff" : "General %s", name);
}

/* The two trays of the 3rd Division are the 1/3rd and the 2/3rd. No force fields more than ten of a kind. */
static void write_unit(int kind, int number, Text *out)
{
    static const char *const arms[] = {
        [INF] = "Foot", [CAV] = "Horse", [ART] = "Artillery", [ENG] = "Engineers"};
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    int trays = trays_of_a_figure(kind), figure = number / trays;
    if (trays > 1)
        text_printf(out, "%d/", number % trays + 1);
    text_printf(out, "%d%s %s", figure + 1, endings[figure < 3 ? figure : 3], arms[kind]);
}

static void write_part(const Setup *setup, Parade *parade, int part, Text *out)
{
    static const int order[] = {LEADER, INF, CAV, ENG, ART};
    const MapAttack *attack = parade->attack;
    Force force = attack->force[part];
    TrayCounts roster = trays_of(force);
    int side = side_of_part(attack, part);
    Approach facing = part == ATTACKERS ? approach_opposite(parade->approach) : parade->approach;
    /* The defenders' first tray stands on the key point. */
    bool key_held = part == ATTACKERS;
    for (int i = 0; i < COUNT_OF(order); i++) {
        int kind = order[i];
        bool light = kind == ART && force_formation(force) == CAVALRY_CORPS;
        for (int number = 0; number < roster.trays[kind]; number++, key_held = true) {
            Spot spot =
                take_post(parade, part, key_held ? post_of(attack, part, kind) : (Post){FIELD_MIDDLE, 0});
            text_printf(out, "piece %s %s", side_word(side), light ? horse_artillery : troop_of_kind[kind]);
            spot_write(spot, out);
            text_printf(out, " %s\nname", approach_word(facing));
            spot_write(spot, out);
            text_add_char(out, ' ');
            write_short(setup->scenario.side_name[side], out);
            text_add(out, "'s ");
            if (kind == LEADER)
                write_leader(&setup->armies[side], force.leaders, number, out);
            else
                write_unit(kind, number, out);
            text_add_char(out, '\n');
        }
    }
}

void muster_write(const Setup *setup, const MapAttack *attack, const Ground *ground, Approach approach,
                  Text *out)
{
    Parade parade = {.attack = attack, .ground = ground, .approach = approach};
    if (troops_count(attack->force[ATTACKERS].troops | attack->force[DEFENDERS].troops, ENG))
        text_printf(out, "troop %s infantry move 2 power 3\n", troop_of_kind[ENG]);
    write_part(setup, &parade, ATTACKERS, out);
    write_part(setup, &parade, DEFENDERS, out);
}
