/* The questions that a board asks under house rules. */
#include "games/frontier/rules/blinds.h"
#include "games/frontier/rules/hits.h"
#include "games/frontier/rules/movement.h"
#include "games/frontier/rules/pieces.h"
#include "games/frontier/rules/shooting.h"
#include "games/frontier/rules/sight.h"
#include "games/frontier/show/refusals.h"
#include "games/frontier/show/rules.h"
#include "games/frontier/show/show.h"

/* ---- Targets ---- */

static void put_shooting_field(Json *json, const Setup *setup, const Position *position, Fighter own)
{
    put_array(json, "field");
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        if (square == own.square || distance(setup, own.square, square) > own.troop->shoot.range ||
            !in_arc(setup, own.square, own.facing, square))
            continue;
        put_object(json, NULL);
        put_string(json, "square", SQUARE(square));
        put_bool(json, "hidden", frontier_hidden_from_shooting(setup, position, own.square, square));
        put_close(json);
    }
    put_close(json);
}

static void put_targets(Json *json, const Setup *setup, const Position *position, int id, Slots targets)
{
    put_array(json, "targets");
    for (; targets; targets = rest_of(targets)) {
        int target = first_id(enemy_of(side_of(id)), targets);
        put_object(json, NULL);
        frontier_put_action(
            json, setup, action_of(SHOOT, position->pieces[id].square, position->pieces[target].square, 0));
        put_object(json, "odds");
        frontier_put_shooting(json, setup, position, id, target);
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

static void put_barred(Json *json, const Setup *setup, const Position *position, int id, Slots barred)
{
    put_array(json, "barred");
    for (; barred; barred = rest_of(barred)) {
        Square square = position->pieces[first_id(enemy_of(side_of(id)), barred)].square;
        Error reason = {0};
        frontier_refuse_shot(setup, position, id, square, &reason);
        put_object(json, NULL);
        put_string(json, "square", SQUARE(square));
        put_bool(json, "inRange",
                 distance(setup, position->pieces[id].square, square) <=
                     troop_of(setup, position, id)->shoot.range);
        put_string(json, "reason", reason.message);
        put_close(json);
    }
    put_close(json);
}

bool frontier_answer_targets(const Setup *setup, const Position *position, Words *words, Json *json,
                             Error *error)
{
    Scratch scratch;
    Decision move = {.verb = MOVE};
    int id = NO_PIECE;
    if (!frontier_read_subject(setup, position, words, &id, error))
        return false;
    move.from = position->pieces[id].square;
    if (words_left(words)) {
        if (!frontier_read_square(setup, words, "the square that it moves to", &move.to, error) ||
            !frontier_read_facing(setup, words, &move.facing, error) || !read_end(words, error) ||
            !frontier_check(&setup->common, &position->common,
                            action_of(MOVE, move.from, move.to, move.facing), error))
            return false;
        frontier_move(setup, copy_position(setup, position, &scratch), move, NULL);
        position = &scratch.position;
    }
    if (!troop_of(setup, position, id)->shoot.range)
        return frontier_refuse_idle(setup, position, SHOOT, id, error);
    Slots targets = frontier_targets(setup, position, id);
    frontier_put_subject(json, setup, position, id, SHOOT);
    put_shooting_field(json, setup, position, fighter_of(setup, position, id));
    put_targets(json, setup, position, id, targets);
    put_barred(json, setup, position, id, position->standing[enemy_of(side_of(id))] & ~targets);
    return true;
}

/* ---- Choices ---- */

static void put_choice(Json *json, const char *key, const Setup *setup, Verb verb, Square from, Square to)
{
    put_object(json, key);
    put_string(json, "square", SQUARE(to == NOWHERE ? from : to));
    frontier_put_action(json, setup, action_of(verb, from, to, 0));
    put_close(json);
}

/* Straight back comes first. */
static void put_retreats(Json *json, const Setup *setup, const Position *position, bool awaited)
{
    const Strike *strike = &position->strike;
    const Piece *piece = &position->pieces[strike->target];
    unsigned facings = awaited ? frontier_retreats(setup, position, strike->target, strike->from) : 0;
    put_array(json, "retreats");
    for (int turn = 0; turn < setup->grid.facings; turn++) {
        int facing = (opposite(setup, piece->facing) + turn) % setup->grid.facings;
        if (has(facings, facing))
            put_choice(json, NULL, setup, RETREAT, piece->square, beside(setup, piece->square, facing));
    }
    put_close(json);
    if (awaited && option(setup, OPTION_RETREATS))
        put_choice(json, "stand", setup, STAND, piece->square, NOWHERE);
    else
        put_string(json, "stand", NULL);
}

bool frontier_answer_choices(const Setup *setup, const Position *position, Words *words, Json *json,
                             Error *error)
{
    if (!read_end(words, error))
        return false;
    bool deciding = side_to_act(&position->common);
    bool moving = deciding && position->phase == PHASE_MOVE;
    put_array(json, "shooters");
    for (Slots set = moving ? position->loaded : 0; set; set = rest_of(set)) {
        int id = first_id(position->common.mover, set);
        if (frontier_targets(setup, position, id))
            put_string(json, NULL, SQUARE(position->pieces[id].square));
    }
    put_close(json);
    put_array(json, "rallies");
    for (Slots set = moving ? rallying_pieces(position) : 0; set; set = rest_of(set))
        put_choice(json, NULL, setup, RALLY, position->pieces[first_id(position->common.mover, set)].square,
                   NOWHERE);
    put_close(json);
    put_array(json, "reveals");
    for (Slots set = moving ? revealable_pieces(position) : 0; set; set = rest_of(set))
        put_choice(json, NULL, setup, REVEAL, position->pieces[first_id(position->common.mover, set)].square,
                   NOWHERE);
    put_close(json);
    put_retreats(json, setup, position, deciding && position->phase == PHASE_RETREAT);
    return true;
}

/* ---- Terrain ---- */

static void put_going(Json *json, const Setup *setup, const TroopRule *rule)
{
    Text text = {0};
    if (rule->value == GOING_NEVER)
        text_add(&text, "It is closed to ");
    else if (rule->value == GOING_STOP)
        text_add(&text, "It ends the move of ");
    else
        text_printf(&text, "It costs %d to enter for ", rule->value);
    frontier_write_who(setup, &rule->who, &text);
    text_add_char(&text, '.');
    put_text(json, NULL, &text);
}

/* Whether later statements have left the `going` any troop to apply to. */
static bool going_holds(const Setup *setup, const TroopRule *rule, int terrain)
{
    if (rule->kind != RULE_GOING || !has((unsigned)rule->terrains, terrain))
        return false;
    for (const Troop *troop = setup->troops; troop < setup->troops + real_troops(setup); troop++)
        if (fits(setup, &rule->who, troop) && troop->going[terrain] == rule->value)
            return true;
    return false;
}

static bool names_terrain(const Modifier *modifier, int terrain)
{
    for (int i = 0; !modifier->name && i < modifier->condition_count; i++)
        if (modifier->conditions[i].test == TEST_IN && has((unsigned)modifier->conditions[i].value, terrain))
            return true;
    return false;
}

static void put_modifier(Json *json, const Setup *setup, const Modifier *modifier)
{
    Text text = {0};
    text_printf(&text, "A piece that %s has ", modifier->shooting ? "shoots" : "fights");
    frontier_write_modifier(setup, modifier, false, &text);
    put_text(json, NULL, &text);
}

bool frontier_answer_terrains(const Setup *setup, const Position *position, Words *words, Json *json,
                              Error *error)
{
    (void)position;
    if (!read_end(words, error))
        return false;
    put_object(json, "effects");
    for (int terrain = 0; terrain < setup->terrain_count; terrain++) {
        put_array(json, setup->terrain_names[terrain]);
        if (terrain >= FIRST_OWN_TERRAIN && has((unsigned)setup->hiding, terrain))
            put_string(json, NULL, "It blocks sight, and shelters from guns.");
        for (int i = 0; i < setup->rule_count; i++)
            if (going_holds(setup, &setup->rules[i], terrain))
                put_going(json, setup, &setup->rules[i]);
        for (int i = 0; i < setup->modifier_count; i++)
            if (names_terrain(&setup->modifiers[i], terrain))
                put_modifier(json, setup, &setup->modifiers[i]);
        put_close(json);
    }
    put_close(json);
    return true;
}
