/* Counts the trays that a force fields. Rulebook: "The forces". */
#include "games/campaign/rules/trays.h"

const char *const troop_of_kind[] = {
    [INF] = "infantry", [CAV] = "cavalry", [ART] = "field-gun", [ENG] = "engineers", [LEADER] = "command"};
/* A Cavalry Corps' train keeps up with it. */
const char *const horse_artillery = "light-gun";

int tray_kind(const char *troop)
{
    Word word = word_of(troop);
    return word_is(word, horse_artillery) ? ART : word_find(word, troop_of_kind, LEADER + 1);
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
    TrayCounts counts = {0};
    counts.total = counts.trays[LEADER] = leaders < MOST_COMMANDS ? leaders : MOST_COMMANDS;
    for (int kind = INF; kind < TROOP_KINDS; kind++) {
        counts.trays[kind] = troops_count(troops, kind) * trays_of_a_figure(kind);
        counts.total += counts.trays[kind];
    }
    return counts;
}
