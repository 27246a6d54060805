/* Words for figures, forces and the result. */
#include "core/incidents/tell.h"
#include "games/marnon/show/show.h"

#include <string.h>

#include "games/marnon/rules/turn.h"

static int kinds_present(Troops troops)
{
    int kinds = 0;
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        kinds += troops_count(troops, kind) != 0;
    return kinds;
}

/* `index` of the list's `items` have been written already. */
static void add_counts(Phrase *phrase, Troops troops, int index, int items)
{
    static const char *const arms[] = {"infantry", "cavalry", "artillery", "engineer"};
    for (int kind = 0; kind < TROOP_KINDS; kind++) {
        int count = troops_count(troops, kind);
        if (count)
            phrase_add(phrase, "%s%d %s%s", list_joint(index++, items), count, arms[kind],
                       kind == ENG ? plural(count) : "");
    }
}

Phrase marnon_force_phrase(const Setup *setup, int side, Force force)
{
    /* Neutrals have no leaders to name. */
    const char *const *names = setup->armies[side == BLUE].leader_names;
    int kinds = kinds_present(force.troops);
    if (!force.leaders && kinds == 1)
        return marnon_figures_phrase(troops_kind(force.troops), troops_total(force.troops));
    Phrase phrase = {""};
    if (force.troops && force_formation(force)) {
        const char *name = names[__builtin_ctz(force.leaders)];
        bool numbered = name[strspn(name, "IVX")] == '\0';
        phrase_add(&phrase, "%s%s Corps (", name, numbered ? "" : "'s");
        add_counts(&phrase, force.troops, 0, 0);
        phrase_add(&phrase, ")");
        return phrase;
    }
    int items = kinds + __builtin_popcount(force.leaders);
    int index = 0;
    for (uint32_t left = force.leaders; left; left &= left - 1)
        phrase_add(&phrase, "%sleader %s", list_joint(index++, items), names[__builtin_ctz(left)]);
    add_counts(&phrase, force.troops, index, items);
    if (items == 0)
        phrase_add(&phrase, "nothing");
    return phrase;
}

Phrase marnon_formation_fault(Force force)
{
    if (!force.leaders)
        return (Phrase){
            "figures go together only as a corps, under a leader; without one, they go one at a time"};
    if (force.leaders & (force.leaders - 1))
        return (Phrase){"a corps has only one leader"};
    bool foot = troops_count(force.troops, INF);
    if (foot && troops_total(force.troops) < 2)
        return (Phrase){"an Army Corps needs at least 2 troop figures beside its leader"};
    if (!foot && !troops_count(force.troops, CAV))
        return (Phrase){"an Army Corps needs an Infantry Division, and a Cavalry Corps a Cavalry Division"};
    if (!foot && troops_count(force.troops, ENG))
        return (Phrase){"a Cavalry Corps has no engineer, and an Army Corps needs an Infantry Division"};
    Troops most = foot ? FULL_ARMY_CORPS : FULL_CAVALRY_CORPS;
    int kind = troops_kind(force.troops - troops_least(force.troops, most));
    int limit = troops_count(most, kind);
    return phrase_of("%s Corps has at most %d %s%s", foot ? "an Army" : "a Cavalry", limit,
                     marnon_kind_title(kind), plural(limit));
}

static void write_defeat(const Setup *setup, const Position *position, int side, Text *out)
{
    int capital = setup->armies[side].capital;
    if (capital != NO_AREA && position->holder[capital] != side)
        text_printf(out, "%s lost the capital, %s", army_name(setup, side), area_name(setup, capital));
    else
        text_printf(out, "%s held no town", army_name(setup, side));
}

void marnon_write_result(const Setup *setup, const Position *position, Text *out)
{
    const State *state = &position->state;
    bool drawn = state->result == DRAW;
    int winner = drawn ? RED : state->result;
    int score = marnon_score(&setup->scenario, state, winner);
    if (incidents_write_result(&setup->scenario, state, out))
        return;
    if (drawn)
        text_add(out, "The war is drawn");
    else
        text_printf(out, "%s won the war", army_name(setup, winner));
    if (state->ending == ENDING_DEFEAT) {
        text_add(out, ": ");
        if (drawn) {
            write_defeat(setup, position, winner, out);
            text_add(out, ", and ");
        }
        write_defeat(setup, position, enemy_of(winner), out);
    } else if (state->ending == ENDING_RESIGNED) {
        text_printf(out, ": %s resigned", army_name(setup, enemy_of(winner)));
    } else if (state->ending == ENDING_SCORE) {
        text_printf(out, ", by %d point%s to %d", score, plural(score),
                    marnon_score(&setup->scenario, state, enemy_of(winner)));
    } else {
        text_printf(out, "%s %d point%s each", drawn ? ", at" : ", as equal scores go to that side, at",
                    score, plural(score));
    }
    text_add_char(out, '.');
}
