/* Places and names the trays of both sides. Rulebook: "The forces". */
#include "games/campaign/notation/deployment.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ATTACKERS_ROWS = 2 };

int defenders_front(const MapAttack *attack)
{
    return attack->bridged || attack->land == LAND_FORTRESS ? FIELD_MIDDLE - RAMPART_REACH : FIELD_MIDDLE - 1;
}

/* ---- Taking post ---- */

/* Where a tray would like to stand: a row, and how far out from the middle. */
typedef struct Post {
    int depth, wing;
} Post;

typedef struct Deployment {
    const MapAttack *attack;
    const Battlefield *ground;
    FieldEdge approach;
    bool taken[FIELD_SIZE][FIELD_SIZE]; /* by across, then depth */
} Deployment;

static Post post_of(const MapAttack *attack, int part, int kind)
{
    static const Post attacking[] = {
        [INF] = {1, 0}, [CAV] = {1, 5}, [ART] = {0, 2}, [ENG] = {0, 1}, [LEADER] = {0, 0}};
    static const Post behind_front[] = {
        [INF] = {0, 0}, [CAV] = {1, 3}, [ART] = {1, 1}, [ENG] = {1, 0}, [LEADER] = {2, 0}};
    if (part == ATTACKERS)
        return attacking[kind];
    return (Post){defenders_front(attack) + behind_front[kind].depth, behind_front[kind].wing};
}

static bool may_stand(const Deployment *deployment, int part, int across, int depth)
{
    FieldSquare square = approach_square(deployment->approach, across, depth);
    if (deployment->taken[across][depth] || deployment->ground->patches[square.x][square.y].crag)
        return false;
    if (part == ATTACKERS)
        return depth < ATTACKERS_ROWS;
    bool within_ramparts =
        abs(across - FIELD_MIDDLE) <= RAMPART_REACH && abs(depth - FIELD_MIDDLE) <= RAMPART_REACH;
    return deployment->attack->land == LAND_FORTRESS ? within_ramparts
                                                     : depth >= defenders_front(deployment->attack);
}

/* There is always room: the attackers have 22 squares for 16 trays, and the defenders at least 25 for 22. */
static FieldSquare take_post(Deployment *deployment, int part, Post post)
{
    int best = INT_MAX, best_across = 0, best_depth = 0;
    for (int depth = 0; depth < FIELD_SIZE; depth++) {
        for (int across = 0; across < FIELD_SIZE; across++) {
            int cost = 3 * abs(depth - post.depth) + abs(abs(across - FIELD_MIDDLE) - post.wing);
            if (cost < best && may_stand(deployment, part, across, depth)) {
                best = cost;
                best_across = across;
                best_depth = depth;
            }
        }
    }
    deployment->taken[best_across][best_depth] = true;
    return approach_square(deployment->approach, best_across, best_depth);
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
    int leader = __builtin_ctz(leaders);
    const char *name = army->leader_names[leader];
    bool numeral = !name[strspn(name, "IVX")];
    text_printf(out, numeral ? "%s Corps Staff" : army->name_lines[leader] ? "%s" : "General %s", name);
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

static void write_part(const Setup *setup, Deployment *deployment, int part, Text *out)
{
    static const int order[] = {LEADER, INF, CAV, ENG, ART};
    const MapAttack *attack = deployment->attack;
    Force force = attack->force[part];
    TrayCounts counts = trays_of(force);
    int side = side_of_part(attack, part);
    FieldEdge facing = part == ATTACKERS ? approach_opposite(deployment->approach) : deployment->approach;
    /* The defenders' first tray stands on the key point. */
    bool key_held = part == ATTACKERS;
    for (int i = 0; i < COUNT_OF(order); i++) {
        int kind = order[i];
        bool light = kind == ART && force_formation(force) == CAVALRY_CORPS;
        for (int number = 0; number < counts.trays[kind]; number++, key_held = true) {
            FieldSquare square =
                take_post(deployment, part, key_held ? post_of(attack, part, kind) : (Post){FIELD_MIDDLE, 0});
            text_printf(out, "piece %s %s", side_word(side), light ? horse_artillery : troop_of_kind[kind]);
            write_field_square(square, out);
            text_printf(out, " %s\nname", approach_word(facing));
            write_field_square(square, out);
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

void deployment_write(const Setup *setup, const MapAttack *attack, const Battlefield *ground,
                      FieldEdge approach, Text *out)
{
    Deployment deployment = {.attack = attack, .ground = ground, .approach = approach};
    if (troops_count(attack->force[ATTACKERS].troops | attack->force[DEFENDERS].troops, ENG))
        text_printf(out, "troop %s infantry move 2 power 3\n", troop_of_kind[ENG]);
    write_part(setup, &deployment, ATTACKERS, out);
    write_part(setup, &deployment, DEFENDERS, out);
}
