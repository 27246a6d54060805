#include "games/frontier/rules/blinds.h"

#include "games/frontier/rules/fire.h"
#include "games/frontier/rules/pieces.h"

unsigned frontier_cards_left(const Setup *setup, const Position *position, int troop)
{
    const Troop *type = &setup->troops[troop];
    unsigned drawn = position ? reserves_in(setup, position)->drawn[type->blind - 1] : 0;
    return ((1U << blind_of(setup, type)->card_count) - 1) & ~drawn;
}

DieTable frontier_blind_odds(const Setup *setup, const Position *position, int troop)
{
    const Blind *blind = blind_of(setup, &setup->troops[troop]);
    unsigned cards = frontier_cards_left(setup, position, troop);
    DieTable table = {0};
    if (!cards)
        die_table_add(&table, NO_TROOP, ALL_FACES);
    int face = 1;
    for (uint64_t set = cards; set; set = rest_of(set)) {
        int share = FACES / size_of(cards);
        die_table_add(&table, blind->cards[first_of(set)], faces_between(face, face + share - 1));
        face += share;
    }
    if (table.count == 1)
        table.rows[0].faces = ALL_FACES;
    return table;
}

bool frontier_spots(const Setup *setup, const Position *position, int troop, Square at, Square from,
                    bool sees)
{
    const Blind *blind = blind_of(setup, &setup->troops[troop]);
    int apart = distance(setup, from, at);
    return apart <= blind->nearness ||
           (sees && apart <= blind->sight && cover_of(setup, position, from, at) == COVER_NONE);
}

int frontier_spotter(const Setup *setup, const Position *position, int id)
{
    const Piece *blind = &position->pieces[id];
    int side = enemy_of(side_of(id));
    for (Slots set = position->standing[side]; set; set = rest_of(set)) {
        int enemy = first_id(side, set);
        if (frontier_spots(setup, position, blind->troop, blind->square, position->pieces[enemy].square,
                           !is_blind(position, enemy)))
            return enemy;
    }
    return NO_PIECE;
}

int frontier_next_spotted(const Setup *setup, const Position *position, int *spotter)
{
    for (int i = 0; i < 2; i++) {
        int side = i ? enemy_of(position->common.mover) : position->common.mover;
        for (Slots set = position->blinds[side] & position->standing[side]; set; set = rest_of(set)) {
            *spotter = frontier_spotter(setup, position, first_id(side, set));
            if (*spotter != NO_PIECE)
                return first_id(side, set);
        }
    }
    return NO_PIECE;
}

static void draw_card(const Setup *setup, Position *position, int blind_troop, int troop)
{
    const Troop *type = &setup->troops[blind_troop];
    const Blind *blind = blind_of(setup, type);
    uint64_t set = blind->once ? frontier_cards_left(setup, position, blind_troop) : 0;
    while (set && blind->cards[first_of(set)] != troop)
        set = rest_of(set);
    if (set)
        reserves_of(setup, position)->drawn[type->blind - 1] |= (uint8_t)(1U << first_of(set));
}

/* It is lost for no points, and nothing follows from that. */
static void vanish(const Setup *setup, Position *position, int id)
{
    lift_piece(setup, position, id);
    position->standing[side_of(id)] &= ~slot_bit(id);
    position->lost[side_of(id)] |= slot_bit(id);
    position->strengths[id] = 0;
    if (side_of(id) == position->common.mover)
        stand_down(position, id);
}

static void become(const Setup *setup, Position *position, int id, int troop)
{
    frontier_set_troop(setup, position, id, troop);
    if (side_of(id) != position->common.mover || position->phase != PHASE_MOVE ||
        !setup->troops[troop].shoot.range)
        return;
    position->loaded |=
        slot_bit(id) & (position->fresh | (option(setup, OPTION_SHOOTING) ? 0 : position->acted));
}

void frontier_replace_blind(const Setup *setup, Position *position, int id, int troop)
{
    if (position->phase == PHASE_REVEAL) {
        position->phase = position->broken_off;
        position->subject = position->broken_off = 0;
        state_await_side(&position->common, position->common.mover);
    }
    draw_card(setup, position, position->pieces[id].troop, troop);
    if (troop == NO_TROOP)
        vanish(setup, position, id);
    else
        become(setup, position, id, troop);
}

/* `faces` is NULL if there was no roll. */
static void settle_blind(const Setup *setup, Position *position, int troop, const uint8_t *faces,
                         Events *events)
{
    emit(events, setup, position, EVENT_REVEAL, .id = position->subject, .faces = faces);
    frontier_replace_blind(setup, position, position->subject, troop);
}

bool frontier_reveal(const Setup *setup, Position *position, int id, int spotter, Events *events)
{
    DieTable table = frontier_blind_odds(setup, position, position->pieces[id].troop);
    position->broken_off = position->phase;
    position->phase = PHASE_REVEAL;
    position->subject = (uint8_t)id;
    state_await_dice(&position->common, 1);
    emit(events, setup, position, EVENT_SPOT, .id = id, .before = spotter);
    if (table.count == 1)
        settle_blind(setup, position, table.rows[0].result, NULL, events);
    return table.count == 1;
}

bool frontier_roll_blind(const Setup *setup, Position *position, const uint8_t *faces, Events *events)
{
    DieTable table = frontier_blind_odds(setup, position, position->pieces[position->subject].troop);
    int row = die_table_row(&table, faces[0]);
    if (row >= 0)
        settle_blind(setup, position, table.rows[row].result, faces, events);
    else
        emit(events, setup, position, EVENT_REVEAL, .id = position->subject, .faces = faces);
    return row >= 0;
}
