/* Tells the events of a combat, with what each double did. */
#include "games/marnon/rules/dice.h"
#include "games/marnon/rules/legal.h"
#include "games/marnon/show/show.h"

static void tell_attack(const Setup *setup, const Position *position, bool onward, Events *events)
{
    int side = position->state.mover;
    MapAttack attack = marnon_current_attack(setup, position);
    Json *json =
        event_begin(events, "attack", side, "%s %sattacked %s from %s with %s, against %s%s: %d %s to %d.",
                    army_name(setup, side),
                    onward          ? "rode on and "
                    : attack.by_sea ? "crossed the sea and "
                                    : "",
                    area_name(setup, attack.to), area_name(setup, attack.from),
                    marnon_force_phrase(setup, side, attack.force[ATTACKERS]).text,
                    marnon_force_phrase(setup, enemy_of(side), attack.force[DEFENDERS]).text,
                    attack.neutral ? " of the neutral garrison" : "", attack.dice[ATTACKERS],
                    dice_word(attack.dice[ATTACKERS]), attack.dice[DEFENDERS]);
    marnon_put_attack(json, setup, &attack);
    put_bool(json, "onward", onward);
}

/* Two equal dice, or all the sixes of a rout. */
typedef struct Double {
    int face;
    int skipped, size; /* it is the `size` dice of its face that follow the first `skipped` */
    const char *effect;
    Phrase text;
} Double;

/* Pairs a roll's dice in turn. What each double did is the difference that it makes to the blow. */
typedef struct Pairing {
    const HouseRules *rules;
    Force target;
    FaceCounts thrown, taken;
    int face; /* the one being paired */
} Pairing;

static void judge_double(Double *pair, int result, Blow before, Blow after)
{
    static const char *const sought[] = {"infantry", "cavalry", "artillery", "engineer",
                                         "troops left to retreat"};
    pair->effect = "none";
    if (after.losses != before.losses) {
        /* Only the sixes of a rout can destroy several figures at once. */
        Troops lost = after.losses - before.losses;
        int kind = troops_kind(lost), count = troops_count(lost, kind);
        pair->effect = after.rout ? "rout" : marnon_kind_words[kind];
        phrase_add(&pair->text, "destroys %s", marnon_figures_phrase(kind, count).text);
        if (lost != troops_of(kind, count))
            phrase_add(&pair->text, " and %s", marnon_figures_phrase(ENG, troops_count(lost, ENG)).text);
        phrase_add(&pair->text, "%s", after.rout ? ", and routs the enemy" : "");
    } else if (after.rout || after.retreats > before.retreats) {
        pair->effect = after.rout ? "rout" : "retreat";
        phrase_add(&pair->text, "%s", after.rout ? "routs the enemy" : "makes one figure retreat");
    } else if (result == DOUBLE_NOTHING) {
        phrase_add(&pair->text, "does nothing");
    } else {
        phrase_add(&pair->text, "finds no %s", sought[result]);
    }
}

static bool next_double(Pairing *pairing, Double *pair)
{
    while (pairing->face <= 6 && pairing->thrown.of[pairing->face] - pairing->taken.of[pairing->face] < 2)
        pairing->face++;
    int face = pairing->face;
    if (face > 6)
        return false;
    bool rout = face == 6 && pairing->rules->routs && pairing->thrown.of[6] >= ROUT_SIXES;
    *pair =
        (Double){.face = face, .skipped = pairing->taken.of[face], .size = rout ? pairing->thrown.of[6] : 2};
    Blow before = blow_of(pairing->rules, &pairing->taken, pairing->target);
    pairing->taken.of[face] += pair->size;
    judge_double(pair, pairing->rules->doubles[face], before,
                 blow_of(pairing->rules, &pairing->taken, pairing->target));
    return true;
}

static void put_double(Json *json, const Double *pair, const uint8_t *faces, int count)
{
    put_object(json, NULL);
    put_int(json, "face", pair->face);
    put_array(json, "dice");
    for (int i = 0, seen = 0; i < count && seen < pair->skipped + pair->size; i++)
        if (faces[i] == pair->face && seen++ >= pair->skipped)
            put_int(json, NULL, i);
    put_close(json);
    put_string(json, "effect", pair->effect);
    put_string(json, "text", pair->text.text);
    put_close(json);
}

static void write_doubles(Pairing pairing, Text *out)
{
    int count = 0;
    for (Double pair; next_double(&pairing, &pair); count++)
        text_printf(out, "%s %s %d %s", count ? ";" : ":", pair.size == 2 ? "a double" : "a triple",
                    pair.face, pair.text.text);
    text_add(out, count ? "." : ": no doubles.");
}

static void tell_dice(const Setup *setup, const Position *position, int side, const uint8_t *faces,
                      Events *events)
{
    int part = side == position->state.mover ? ATTACKERS : DEFENDERS;
    int count = position->state.dice;
    Pairing pairing = {.rules = &setup->rules, .target = combat_force(position, !part), .face = 1};
    Text text = {0};
    text_printf(&text, "%s rolled", owner_name(setup, side, position->combat.to));
    for (int i = 0; i < count; i++) {
        pairing.thrown.of[faces[i]]++;
        text_printf(&text, " %d", faces[i]);
    }
    write_doubles(pairing, &text);
    Json *json = event_begin(events, "dice", side, "%s", text_string(&text));
    text_free(&text);
    marnon_put_role(json, part);
    marnon_put_route(json, setup, position->combat.from, position->combat.to);
    marnon_put_faces(json, faces, count);
    put_array(json, "doubles");
    for (Double pair; next_double(&pairing, &pair);)
        put_double(json, &pair, faces, count);
    put_close(json);
}

static void tell_losses(const Setup *setup, const Event *loss, Events *events)
{
    static const char *const causes[] = {"combat", "surrender", "trapped", "overrun", "event"};
    static const char *const reasons[] = {"", ", for want of a refuge", ", routed with no refuge",
                                          ", overrun without troops", ", by mischance"};
    static const char *const yielded[] = {"", ", by surrender", ", routed and taken prisoner", "", ""};
    int side = loss->side, area = loss->from;
    Force force = loss->force;
    Json *json = event_begin(events, "losses", side, "%s lost %s in %s%s.", owner_name(setup, side, area),
                             marnon_force_phrase(setup, side, force).text, area_name(setup, area),
                             (side == NOBODY ? yielded : reasons)[loss->cause]);
    marnon_put_area(json, "area", setup, area);
    marnon_put_force(json, "force", setup, side, force);
    put_string(json, "cause", causes[loss->cause]);
}

static void tell_retreat(const Setup *setup, const Position *position, const Event *retreat, Events *events)
{
    int side = retreat->side, from = retreat->from, refuge = retreat->to;
    Force force = retreat->force;
    bool rout = position->combat.suffered[position->combat.retiring].rout;
    Phrase who = marnon_force_phrase(setup, side, force);
    const char *verb = rout ? "broke in rout, and withdrew" : "withdrew";
    Json *json = refuge == from
                     ? event_begin(events, "retreat", side,
                                   "%s %s %s from the fight, to stay in %s for want of another refuge.",
                                   army_name(setup, side), verb, who.text, area_name(setup, from))
                     : event_begin(events, "retreat", side, "%s %s %s from %s to %s.", army_name(setup, side),
                                   verb, who.text, area_name(setup, from), area_name(setup, refuge));
    marnon_put_route(json, setup, from, refuge);
    marnon_put_force(json, "force", setup, side, force);
    put_bool(json, "rout", rout);
}

static void tell_outcome(const Setup *setup, const Position *position, bool taken, Events *events)
{
    const Combat *combat = &position->combat;
    int side = position->state.mover;
    const char *place = area_name(setup, combat->to);
    Json *json;
    if (taken) {
        json = event_begin(events, "enter", side, "%s entered %s with %s.", army_name(setup, side), place,
                           marnon_force_phrase(setup, side, combat->attackers).text);
        marnon_put_force(json, "force", setup, side, combat->attackers);
    } else {
        json = event_begin(events, "repulse", side, "The attack on %s failed%s.", place,
                           position->troops[combat->to]
                               ? ""
                               : ": no defenders remained, but no attackers were left to enter");
    }
    marnon_put_route(json, setup, combat->from, combat->to);
}

void marnon_tell_combat(const Setup *setup, const Position *position, const Event *event, Events *events)
{
    if (event->type == EVENT_ATTACK)
        tell_attack(setup, position, event->onward, events);
    else if (event->type == EVENT_DICE)
        tell_dice(setup, position, event->side, event->faces, events);
    else if (event->type == EVENT_LOSSES)
        tell_losses(setup, event, events);
    else if (event->type == EVENT_RETREAT)
        tell_retreat(setup, position, event, events);
    else
        tell_outcome(setup, position, event->type == EVENT_ENTER, events);
}
