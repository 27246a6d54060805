/* The questions that a board asks, so that it need know no rule. */
#include "games/frontier/notation/restate.h"
#include "games/frontier/rules/legal.h"
#include "games/frontier/rules/missions.h"
#include "games/frontier/show/advice.h"
#include "games/frontier/show/refusals.h"
#include "games/frontier/show/show.h"

typedef bool Answer(const Setup *setup, const Position *position, Words *words, Json *json, Error *error);

void frontier_put_action(Json *json, const Setup *setup, Action action)
{
    Text text = {0};
    frontier_write_action(setup, action, &text);
    put_text(json, "action", &text);
}

bool frontier_read_subject(const Setup *setup, const Position *position, Words *words, int *id, Error *error)
{
    Square square = NOWHERE;
    if (!frontier_read_square(setup, words, "the piece's square", &square, error))
        return false;
    *id = piece_at(position, square);
    return *id != NO_PIECE || refuse(error, "there is no piece at %s", SQUARE(square));
}

bool frontier_put_subject(Json *json, const Setup *setup, const Position *position, int id, Verb verb)
{
    Error reason = {0};
    bool now = frontier_may_order(setup, position, verb, position->pieces[id].square, &reason);
    frontier_put_piece(json, "piece", setup, position, id, position->pieces[id]);
    put_bool(json, "now", now);
    put_string(json, "reason", now ? NULL : reason.message);
    return now;
}

static void put_facings(Json *json, const Setup *setup, const Position *position, Verb verb, int id,
                        Stop stop)
{
    put_array(json, "facings");
    for (uint64_t set = stop.facings; set; set = rest_of(set)) {
        int facing = first_of(set);
        bool faces = has(enemies_beside(setup, position, side_of(id), stop.square), facing);
        put_object(json, NULL);
        put_string(json, "facing", facing_name(setup, facing));
        frontier_put_action(json, setup, action_of(verb, position->pieces[id].square, stop.square, facing));
        frontier_put_square(json, "faces", setup, faces ? beside(setup, stop.square, facing) : NOWHERE);
        put_bool(json, "acrossRiver", faces && river_line(setup, stop.square, facing));
        put_close(json);
    }
    put_close(json);
}

static void put_destination(Json *json, const Setup *setup, const Position *position, Verb verb, int id,
                            Stop stop)
{
    Square from = position->pieces[id].square;
    int facing = frontier_natural_facing(setup, position, id, stop);
    put_object(json, NULL);
    put_string(json, "square", SQUARE(stop.square));
    if (verb == MOVE) {
        frontier_put_path(json, setup, position, id, stop.square);
    } else {
        put_array(json, "path");
        put_string(json, NULL, SQUARE(from));
        if (stop.square != from)
            put_string(json, NULL, SQUARE(stop.square));
        put_close(json);
    }
    put_facings(json, setup, position, verb, id, stop);
    put_string(json, "facing", facing_name(setup, facing));
    frontier_put_action(json, setup, action_of(verb, from, stop.square, facing));
    frontier_put_neighbours(json, "stoppedBy", setup, stop.square,
                            fronts_on(position, side_of(id), stop.square));
    put_bool(json, "breaksContact",
             verb == MOVE && in_contact(setup, position, id) &&
                 breaks_contact(setup, position, id, stop.square));
    put_close(json);
}

static bool answer_reach(const Setup *setup, const Position *position, Words *words, Json *json, Error *error)
{
    int id = NO_PIECE;
    if (!frontier_read_subject(setup, position, words, &id, error) || !read_end(words, error))
        return false;
    bool now = frontier_put_subject(json, setup, position, id, position->phase == PHASE_DEPLOY ? SET : MOVE);
    Verb verb = now && position->phase == PHASE_DEPLOY ? SET : MOVE;
    Stop stops[MOST_SQUARES];
    int count = (verb == SET ? frontier_settings : frontier_stops)(setup, position, id, stops);
    put_array(json, "destinations");
    for (int i = 0; i < count; i++)
        put_destination(json, setup, position, verb, id, stops[i]);
    put_close(json);
    Action leave = action_of(LEAVE, position->pieces[id].square, NOWHERE, 0);
    if (!frontier_legal(setup, position, leave)) {
        put_string(json, "leave", NULL);
        return true;
    }
    put_object(json, "leave");
    frontier_put_action(json, setup, leave);
    put_int(json, "points", leaving_points(setup, position, id));
    put_close(json);
    return true;
}

static bool answer_fronts(const Setup *setup, const Position *position, Words *words, Json *json,
                          Error *error)
{
    int side = position->common.mover == BLUE ? BLUE : RED;
    if ((words_left(words) && !read_side(words, &side, error)) || !read_end(words, error))
        return false;
    put_string(json, "side", side_word(side));
    put_array(json, "fronts");
    for (int n = 0; n < square_count(setup); n++) {
        Square square = nth_square(setup, n);
        if (!fronts_on(position, side, square) || ground_is(setup, square, BLOCKED) ||
            side_at(position, enemy_of(side), square))
            continue;
        put_object(json, NULL);
        put_string(json, "square", SQUARE(square));
        frontier_put_neighbours(json, "by", setup, square, fronts_on(position, side, square));
        put_close(json);
    }
    put_close(json);
    return true;
}

static void put_field_square(Json *json, const Setup *setup, const Position *position, int side, Gun gun,
                             Square square)
{
    static const char *const covers[] = {NULL, "wood", "town", "hidden", "terrain"};
    Cover cover = cover_of(setup, position, gun.square, square);
    int hits[2];
    frontier_shot_chances(setup, position, gun, square, hits);
    put_object(json, NULL);
    put_string(json, "square", SQUARE(square));
    frontier_put_action(json, setup, action_of(FIRE, gun.square, square, 0));
    put_bool(json, "direct", cover == COVER_NONE);
    put_string(json, "cover", covers[cover]);
    put_number(json, "enemyHit", hits[enemy_of(side)] / 36.0);
    put_number(json, "friendHit", hits[side] / 36.0);
    put_close(json);
}

static bool answer_field(const Setup *setup, const Position *position, Words *words, Json *json, Error *error)
{
    int id = NO_PIECE;
    if (!frontier_read_subject(setup, position, words, &id, error))
        return false;
    Gun gun = gun_of(setup, position, id);
    if ((words_left(words) && !frontier_read_facing(setup, words, &gun.facing, error)) ||
        !read_end(words, error))
        return false;
    if (!is_gun(troop_of(setup, position, id)))
        return refuse(error, "the piece at %s is no gun, and has no field of fire", SQUARE(gun.square));
    uint16_t field[MOST_SQUARES];
    int count = frontier_field(setup, gun, field);
    frontier_put_subject(json, setup, position, id, FIRE);
    put_array(json, "squares");
    for (int i = 0; i < count; i++)
        put_field_square(json, setup, position, side_of(id), gun, field[i]);
    put_close(json);
    frontier_put_square(json, "best", setup, frontier_best_aim(setup, position, id, gun, NULL).target);
    return true;
}

static bool compulsory(const Setup *setup, const Position *position, const Fight *fight)
{
    Square square = position->pieces[fight->defender].square;
    unsigned engaged = fronts_on(position, side_of(fight->defender), square);
    for (uint64_t set = option(setup, OPTION_BATTLES) ? 0 : engaged; set; set = rest_of(set))
        if (fight->attackers & slot_bit(piece_at(position, beside(setup, square, first_of(set)))))
            return true;
    return false;
}

/* The keys "odds" and "compulsory", for a battle that this piece leads. */
static void put_battle(Json *json, const Setup *setup, const Position *position, int leader)
{
    Fight fight = frontier_fight(setup, position, leader);
    put_object(json, "odds");
    frontier_put_fight(json, setup, position, &fight);
    put_close(json);
    put_bool(json, "compulsory", compulsory(setup, position, &fight));
}

static bool answer_preview(const Setup *setup, const Position *position, Words *words, Json *json,
                           Error *error)
{
    Action action = 0;
    if (!frontier_parse(&setup->common, &position->common, words, &action, error) || !read_end(words, error))
        return false;
    Decision move = decision_of(action);
    if (move.verb != MOVE)
        return refuse(error, "only a move can be previewed");
    if (!frontier_check(&setup->common, &position->common, action, error))
        return false;
    int id = piece_at(position, move.from);
    frontier_put_path(json, setup, position, id, move.to);
    put_bool(json, "breaksContact",
             in_contact(setup, position, id) && breaks_contact(setup, position, id, move.to));
    Scratch scratch;
    Position *after = copy_position(setup, position, &scratch);
    frontier_move(setup, after, move, NULL);
    Square front = front_of(setup, after, id);
    /* A blind would be revealed first, so its battle has no odds yet. */
    if (side_at(after, enemy_of(side_of(id)), front) && (after->ready & slot_bit(id)) &&
        manned(after, front) && !is_blind(after, id)) {
        int bound = frontier_bound_leader(setup, after, front);
        put_battle(json, setup, after, bound == NO_PIECE ? id : bound);
    } else {
        put_string(json, "odds", NULL);
        put_bool(json, "compulsory", false);
    }
    return true;
}

static bool answer_battles(const Setup *setup, const Position *position, Words *words, Json *json,
                           Error *error)
{
    if (!read_end(words, error))
        return false;
    bool in_turn = position->phase == PHASE_MOVE || position->phase == PHASE_BATTLE;
    Slots leaders = in_turn && side_to_act(&position->common) ? frontier_leaders(setup, position) : 0;
    put_array(json, "battles");
    for (; leaders; leaders = rest_of(leaders)) {
        int id = first_id(position->common.mover, leaders);
        put_object(json, NULL);
        frontier_put_action(json, setup, action_of(ATTACK, position->pieces[id].square, NOWHERE, 0));
        put_battle(json, setup, position, id);
        put_close(json);
    }
    put_close(json);
    return true;
}

static bool answer_why(const Setup *setup, const Position *position, Words *words, Json *json, Error *error)
{
    Square from = NOWHERE;
    Square to = NOWHERE;
    if (!frontier_read_square(setup, words, "the piece's square", &from, error) ||
        !frontier_read_square(setup, words, "the other square", &to, error) || !read_end(words, error))
        return false;
    Verb verb = position->phase == PHASE_DEPLOY ? SET : MOVE;
    verb = position->phase == PHASE_FIRE ? FIRE : verb;
    verb = position->phase == PHASE_RETREAT ? RETREAT : verb;
    int facings = verb == FIRE || verb == RETREAT ? 1 : setup->grid.facings;
    Error reason = {0};
    bool can = false;
    for (int facing = 0; !can && facing < facings; facing++)
        can = frontier_check(&setup->common, &position->common, action_of(verb, from, to, facing), &reason);
    put_string(json, "reason", can ? NULL : reason.message);
    return true;
}

bool frontier_ask(const Scenario *scenario, const State *state, Words *question, Json *json, Error *error)
{
    static const char *const names[] = {"reach",    "fronts", "field",   "preview", "battles", "why",
                                        "scenario", "action", "targets", "choices", "terrains"};
    static Answer *const answers[] = {answer_reach,
                                      answer_fronts,
                                      answer_field,
                                      answer_preview,
                                      answer_battles,
                                      answer_why,
                                      frontier_restate,
                                      frontier_answer_action,
                                      frontier_answer_targets,
                                      frontier_answer_choices,
                                      frontier_answer_terrains};
    int index = 0;
    return read_choice(question, "the question", names, COUNT_OF(names), &index, error) &&
           answers[index](setup_of(scenario), position_of(state), question, json, error);
}
