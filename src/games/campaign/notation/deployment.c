/* Places the trays of both sides. Rulebook: "The forces". */
#include "games/campaign/notation/deployment.h"

#include <limits.h>
#include <stdlib.h>

#include "games/campaign/notation/names.h"

/* Where a tray would like to stand: a row, and how far out from the key point's file. */
typedef struct Post {
    int depth, wing;
} Post;

typedef struct Deployment {
    const Stage *stage;
    FieldOffset key;
    bool taken[LARGEST_FIELD][LARGEST_FIELD]; /* by across, then depth */
} Deployment;

static Post post_of(const Stage *stage, int part, int kind)
{
    static const Post attacking[] = {
        [INF] = {1, 0}, [CAV] = {1, 5}, [ART] = {0, 2}, [ENG] = {0, 1}, [LEADER] = {0, 0}};
    static const Post behind_front[] = {
        [INF] = {0, 0}, [CAV] = {1, 3}, [ART] = {1, 1}, [ENG] = {1, 0}, [LEADER] = {2, 0}};
    if (part == ATTACKERS)
        return attacking[kind];
    return (Post){stage->front + behind_front[kind].depth, behind_front[kind].wing};
}

static bool may_stand(const Deployment *deployment, int part, FieldOffset at)
{
    const Stage *stage = deployment->stage;
    FieldSquare square = site_square(&stage->site, stage->approach, at);
    if (deployment->taken[at.across][at.depth] || !stage->site.open[square.x][square.y])
        return false;
    if (part == ATTACKERS)
        return at.depth < ATTACKERS_ROWS;
    return stage->within_walls ? abs(at.across - deployment->key.across) <= RAMPART_REACH &&
                                     abs(at.depth - deployment->key.depth) <= RAMPART_REACH
                               : at.depth >= stage->front;
}

/* There is always room: a player's field is checked for it, and the program's has 22 squares for the
   attackers and at least 25 for the defenders. */
static FieldSquare take_post(Deployment *deployment, int part, Post post)
{
    const Stage *stage = deployment->stage;
    FieldOffset extent = site_extent(&stage->site, stage->approach), best = {0, 0};
    int least = INT_MAX;
    for (int depth = 0; depth < extent.depth; depth++) {
        for (int across = 0; across < extent.across; across++) {
            int cost = 3 * abs(depth - post.depth) + abs(abs(across - deployment->key.across) - post.wing);
            if (cost < least && may_stand(deployment, part, (FieldOffset){across, depth})) {
                least = cost;
                best = (FieldOffset){across, depth};
            }
        }
    }
    deployment->taken[best.across][best.depth] = true;
    return site_square(&stage->site, stage->approach, best);
}

/* A hex has no side to the east or the west, so a tray there turns a little towards the key point's row. */
static void write_facing(const FieldSite *site, FieldEdge facing, FieldSquare square, Text *out)
{
    bool slanted = site->hexes && (facing == FROM_WEST || facing == FROM_EAST);
    text_printf(out, " %s%s",
                !slanted                 ? ""
                : square.y < site->key.y ? "north"
                                         : "south",
                approach_word(facing));
}

static void write_part(const Setup *setup, const MapAttack *attack, const Journal *journal, int part,
                       Deployment *deployment, Text *out)
{
    static const int order[] = {LEADER, INF, CAV, ENG, ART};
    const Stage *stage = deployment->stage;
    Force force = attack->force[part];
    TrayCounts counts = trays_of(force);
    FieldEdge facing = part == ATTACKERS ? approach_opposite(stage->approach) : stage->approach;
    /* The defenders' first tray stands on the key point. */
    bool key_held = part == ATTACKERS;
    for (int i = 0; i < COUNT_OF(order); i++) {
        int kind = order[i];
        bool light = kind == ART && force_formation(force) == CAVALRY_CORPS;
        for (int number = 0; number < counts.trays[kind]; number++, key_held = true) {
            FieldSquare square = take_post(
                deployment, part, key_held ? post_of(stage, part, kind) : (Post){deployment->key.depth, 0});
            text_printf(out, "piece %s %s", side_word(side_of_part(attack, part)),
                        light ? horse_artillery : troop_of_kind[kind]);
            write_field_square(square, out);
            write_facing(&stage->site, facing, square, out);
            text_add(out, "\nname");
            write_field_square(square, out);
            text_add_char(out, ' ');
            write_tray_name(setup, attack, journal, (TrayPlace){part, kind, number}, out);
            text_add_char(out, '\n');
        }
    }
}

void deployment_write(const Setup *setup, const MapAttack *attack, const Stage *stage, const Journal *journal,
                      Text *out)
{
    Deployment deployment = {.stage = stage, .key = site_key(&stage->site, stage->approach)};
    write_part(setup, attack, journal, ATTACKERS, &deployment, out);
    write_part(setup, attack, journal, DEFENDERS, &deployment, out);
}
