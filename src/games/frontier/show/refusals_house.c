/* Why a house rule refuses an order. Each message quotes the statement that forbids it. */
#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/shooting.h"
#include "games/frontier/show/phrases.h"
#include "games/frontier/show/refusals.h"

bool frontier_cite_rule(const Setup *setup, int line, Error *error)
{
    for (int i = 0; i < setup->common.statement_count; i++)
        if (setup->common.statements[i].line == line)
            error_append(error, " (house rule: %s)", setup->common.statements[i].text);
    return false;
}

/* The line of the statement that holds for the troop. */
static int line_of_rule(const Setup *setup, TroopRuleKind kind, const Troop *troop, int terrain)
{
    for (int i = setup->rule_count - 1; i >= 0; i--) {
        const TroopRule *rule = &setup->rules[i];
        if (rule->kind == kind && fits(setup, &rule->who, troop) &&
            (kind != RULE_GOING || has((unsigned)rule->terrains, terrain)))
            return rule->line;
    }
    return 0;
}

bool frontier_refuse_shooter(const Setup *setup, const Troop *troop, Square square, Error *error)
{
    error_set(error, "the %s at %s shoots in its own side's movement, and takes no part in the guns' fire",
              frontier_troop_phrase(troop).text, SQUARE(square));
    return frontier_cite_rule(setup, line_of_rule(setup, RULE_SHOOT, troop, 0), error);
}

bool frontier_refuse_going(const Setup *setup, const Troop *troop, Square square, Error *error)
{
    int worst = first_of(setup->ground[square].kind & troop->going_terrains);
    for (uint64_t set = setup->ground[square].kind & troop->going_terrains; set; set = rest_of(set))
        worst = troop->going[first_of(set)] > troop->going[worst] ? first_of(set) : worst;
    Phrase who = frontier_troop_phrase(troop);
    const char *terrain = setup->terrain_names[worst];
    if (troop->going[worst] == GOING_NEVER)
        error_set(error, "the %s may never enter the %s at %s", who.text, terrain, SQUARE(square));
    else if (troop->going[worst] == GOING_STOP)
        error_set(error, "the %s must stop in the %s at %s", who.text, terrain, SQUARE(square));
    else
        error_set(error, "the %s at %s costs the %s %d to enter, and its move is %d", terrain, SQUARE(square),
                  who.text, troop->going[worst], troop->move);
    return frontier_cite_rule(setup, line_of_rule(setup, RULE_GOING, troop, worst), error);
}

bool frontier_refuse_idle(const Setup *setup, const Position *position, Verb verb, int id, Error *error)
{
    int side = side_of(id);
    Square square = position->pieces[id].square;
    bool pinned = position->pinned[side] & slot_bit(id);
    const Troop *troop = troop_of(setup, position, id);
    if (verb == RALLY && !pinned)
        return refuse(error, "the piece at %s is not pinned, so it has no need to rally", SQUARE(square));
    if (verb == SHOOT && !troop->shoot.range)
        return refuse(error, "no house rule lets the %s shoot%s", frontier_troop_phrase(troop).text,
                      is_gun(troop) ? "; it fires at the start of a sequence" : "");
    if (verb != RALLY && pinned)
        return refuse(error, "the piece at %s is pinned, and can do nothing until it has rallied",
                      SQUARE(square));
    if (!(position->acted & slot_bit(id)))
        return refuse(
            error,
            "this turn's activations are used up, so no other piece may act (house rule: activations %s %s)",
            side_word(side), diced_number_phrase(setup->forces[side].activations).text);
    if (!(position->moved & slot_bit(id)))
        return refuse(error, "the piece at %s has shot or rallied, and may do nothing more this turn",
                      SQUARE(square));
    if (verb != SHOOT)
        return refuse(error, "the piece at %s has already moved this turn", SQUARE(square));
    if (option(setup, OPTION_SHOOTING))
        return refuse(error,
                      "the piece at %s has moved, so it may not shoot (house rule: option shooting or-move)",
                      SQUARE(square));
    return refuse(error, "the piece at %s has already shot this turn", SQUARE(square));
}

bool frontier_refuse_exhausted(const Setup *setup, int side, Error *error)
{
    return refuse(error,
                  "an exhausted side may neither attack nor move into contact (house rule: exhaust %s %d%%)",
                  side_word(side), setup->forces[side].exhausted_at);
}

/* The line of a statement that leaves the shot no dice. */
static int line_without_dice(const Setup *setup, const Position *position, const Encounter *shot)
{
    int line = line_of_rule(setup, RULE_SHOOT, shot->own.troop, 0);
    for (const Modifier *modifier = setup->modifiers; modifier < setup->modifiers + setup->modifier_count;
         modifier++) {
        int amount = modifier->amount * frontier_modifier_count(setup, position, shot, modifier);
        if (amount && modifier->change == CHANGE_NO_DICE)
            return modifier->line;
        if (amount < 0 && modifier->change == CHANGE_DICE)
            line = modifier->line;
    }
    return line;
}

bool frontier_refuse_shot(const Setup *setup, const Position *position, int id, Square target, Error *error)
{
    if (!side_at(position, enemy_of(side_of(id)), target))
        return refuse(error, "there is no enemy at %s to shoot at", SQUARE(target));
    Encounter shot = shot_of(setup, position, id, piece_at(position, target));
    const Fighter *own = &shot.own;
    Throw throw;
    int line = line_of_rule(setup, RULE_SHOOT, own->troop, 0);
    switch (frontier_shot_bar(setup, position, &shot, &throw)) {
    case SHOT_AT_BLIND:
        return refuse(error, "%s holds a blind, which cannot be shot at until it is revealed",
                      SQUARE(target));
    case SHOT_OUT_OF_RANGE:
        error_set(error, "%s is out of range: it is %d away, and the piece shoots %d", SQUARE(target),
                  distance(setup, own->square, target), own->troop->shoot.range);
        return frontier_cite_rule(setup, line, error);
    case SHOT_OUT_OF_ARC:
        return refuse(error, "%s is outside the piece's arc: it faces %s, and shoots only to its front",
                      SQUARE(target), facing_name(setup, own->facing));
    case SHOT_IN_CONTACT:
        return refuse(error, "the piece at %s cannot shoot while it is in contact with the enemy",
                      SQUARE(own->square));
    case SHOT_HIDDEN:
        error_set(error, "%s is hidden from %s, and this shooting is not indirect", SQUARE(target),
                  SQUARE(own->square));
        return frontier_cite_rule(setup, line, error);
    default:
        error_set(error, "that shot would throw no dice");
        return frontier_cite_rule(setup, line_without_dice(setup, position, &shot), error);
    }
}

bool frontier_refuse_retreat(const Setup *setup, const Position *position, Decision retreat, Error *error)
{
    int id = position->strike.target;
    const Troop *troop = troop_of(setup, position, id);
    Square from = position->pieces[id].square;
    if (retreat.from != from)
        return refuse(error, "it is the piece at %s that must retreat", SQUARE(from));
    if (retreat.verb == STAND)
        return refuse(error, "a piece that can retreat must do so (house rule: option retreats forced)");
    if (distance(setup, from, retreat.to) != 1)
        return refuse(error, "a retreat is one step at a time, and %s is not next to %s", SQUARE(retreat.to),
                      SQUARE(from));
    if (!frontier_has_room(setup, position, retreat.to, error))
        return false;
    if (distance(setup, position->strike.from, retreat.to) <= distance(setup, position->strike.from, from))
        return refuse(error, "a retreat must lead further from where the enemy stood, at %s",
                      SQUARE(position->strike.from));
    int facing = frontier_facing_toward(setup, from, retreat.to);
    if (step_cost(troop, from, facing) != NO_STEP)
        return refuse(error, "it cannot retreat to %s, where it would be in contact with the enemy",
                      SQUARE(retreat.to));
    if (setup->usual_steps[troop->footing][from].toward[facing] != NO_STEP)
        return frontier_refuse_going(setup, troop, retreat.to, error);
    return refuse(error, "the %s cannot step from %s to %s, over a cliff or a rampart",
                  frontier_troop_phrase(troop).text, SQUARE(from), SQUARE(retreat.to));
}
