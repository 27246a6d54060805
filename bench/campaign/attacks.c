#include "attacks.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/generator.h"
#include "core/tactics.h"

void give_up(const char *message)
{
    fprintf(stderr, "%s\n", message);
    exit(1);
}

static Force random_attackers(Rng *rng)
{
    if (draw_chance(rng, 4))
        return one_figure(draw_between(rng, INF, ART));
    Force force = {0, 1};
    Troops full = draw_chance(rng, 20) ? FULL_CAVALRY_CORPS : FULL_ARMY_CORPS;
    while (!force.troops || force_formation(force) == NO_FORMATION) {
        force.troops = 0;
        for (int kind = INF; kind < TROOP_KINDS; kind++)
            force.troops += troops_of(kind, draw_between(rng, 0, troops_count(full, kind)));
    }
    return force;
}

static Force random_defenders(Rng *rng)
{
    static const int sizes[] = {1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 13};
    static const int kinds[] = {INF, INF, INF, INF, INF, INF, CAV, CAV, ART, ART, ENG};
    Force force = {0, draw_chance(rng, 55) ? 1 : draw_chance(rng, 10) ? 3 : 0};
    for (int size = DRAW_FROM(rng, sizes); size > 0; size--)
        force.troops += troops_of(DRAW_FROM(rng, kinds), 1);
    return force;
}

static void write_force(Force force, Text *out)
{
    static const char *const kinds[] = {"inf", "cav", "art", "eng"};
    text_add(out, force.leaders == 3 ? " I II" : force.leaders ? " I" : "");
    for (int kind = INF; kind < TROOP_KINDS; kind++)
        if (troops_count(force.troops, kind))
            text_printf(out, " %d%s", troops_count(force.troops, kind), kinds[kind]);
    text_add_char(out, '\n');
}

static void write_attack(Rng *rng, Text *out)
{
    static const char *const lands[] = {"open",      "open", "open", "woods",
                                        "mountains", "town", "town", "fortress"};
    static const char *const starts[] = {"300 200", "300 400", "200 300", "400 300"};
    int side = draw_between(rng, RED, BLUE), field = draw_between(rng, 0, 999999);
    const char *attacker = side_word(side), *defender = side_word(enemy_of(side));
    text_printf(out,
                "sandtable 1\ngame campaign\noption battle-size 1\narea home town %s\narea keep town %s\n",
                attacker, defender);
    text_printf(out, "area camp open\narea f%d %s\n", field, DRAW_FROM(rng, lands));
    text_printf(out, "link camp home f%d\nlink keep f%d\nat home 100 100\nat keep 500 500\n", field, field);
    text_printf(out, "at f%d 300 300\nat camp %s\n", field, DRAW_FROM(rng, starts));
    if (draw_chance(rng, 15))
        text_printf(out, "bridged camp f%d\n", field);
    Force attackers = random_attackers(rng);
    text_printf(out, "place %s camp", attacker);
    write_force(attackers, out);
    text_printf(out, "place %s f%d", defender, field);
    write_force(random_defenders(rng), out);
    text_printf(out, "play\nroll %s\nfirst\nroll 1\nattack camp f%d", side == RED ? "6 1" : "1 6", field);
    write_force(attackers, out);
}

Session *random_attack(Rng *rng)
{
    /* A few are against the rules, such as horse against mountains, and are drawn again. */
    for (int tries = 0; tries < 100; tries++) {
        Text file = {0};
        Problems problems;
        write_attack(rng, &file);
        Session *session = session_open(file.data, file.length, &problems);
        text_free(&file);
        if (session)
            return session;
    }
    give_up("no attack that was drawn is legal");
}

MapAttack attack_of(const Session *session)
{
    const Frame *position = &session_stack(session)->outer;
    return campaign_attack(position->scenario, position->state);
}

void veteran_step(Stack *stack, Rng *rng, Events *events)
{
    const Frame *top = stack_top(stack);
    if (side_to_act(top->state)) {
        stack_apply(stack, top->scenario->game->tactics->veteran(top->scenario, top->state, rng), events);
        return;
    }
    uint8_t faces[MOST_DICE];
    rng_roll(rng, faces, top->state->dice);
    stack_roll(stack, faces, events);
}
