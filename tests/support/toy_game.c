/* The least that a game need write. Soldiers stand on a board of 5 by 5 with a hill in the middle. In each
   turn Red and then Blue moves one soldier a square, strikes an adjacent enemy, or passes. A strike removes
   the enemy on a 4 or more. At the limit each soldier scores 1, and the one on the hill 2 more. */
#include "core/defaults.h"

enum { SIDE = 5, SQUARES = SIDE * SIDE, HILL = SQUARES / 2, PASS = 0, LEAST_TO_HIT = 4 };

typedef struct Setup {
    Scenario scenario;
    bool starts[2][SQUARES];
} Setup;

typedef struct Position {
    State state;
    int8_t soldier[SQUARES]; /* RED, BLUE or NOBODY */
    int8_t target;           /* of the strike that is being rolled */
} Position;

typedef enum EventType { EVENT_HIT, EVENT_MISS } EventType;

typedef struct Event {
    EventType type;
    int square;
} Event;

/* ---- Rules. An action is PASS, or the square of the soldier times SQUARES plus the square that he acts on.
 * ---- */

static int score(const Scenario *scenario, const State *state, int side)
{
    (void)scenario;
    int points = 0;
    for (int square = 0; square < SQUARES; square++)
        if (((const Position *)state)->soldier[square] == side)
            points += square == HILL ? 3 : 1;
    return points;
}

static void start(const Scenario *scenario, State *state, Events *events)
{
    (void)events;
    const Setup *setup = (const Setup *)scenario;
    *state = (State){.actor = RED, .mover = RED, .result = NOBODY, .round = 1};
    for (int square = 0; square < SQUARES; square++)
        ((Position *)state)->soldier[square] = setup->starts[RED][square]    ? RED
                                               : setup->starts[BLUE][square] ? BLUE
                                                                             : NOBODY;
}

static bool adjacent(int a, int b)
{
    return a - b == SIDE || b - a == SIDE || (a / SIDE == b / SIDE && (a - b == 1 || b - a == 1));
}

static size_t list(const Scenario *scenario, const State *state, Action *actions)
{
    (void)scenario;
    const int8_t *soldier = ((const Position *)state)->soldier;
    size_t count = 0;
    actions[count++] = PASS;
    for (int from = 0; from < SQUARES; from++)
        for (int to = 0; soldier[from] == state->mover && to < SQUARES; to++)
            if (adjacent(from, to) && soldier[to] != state->mover)
                actions[count++] = (Action)from * SQUARES + to;
    return count;
}

static void end_move(const Scenario *scenario, State *state)
{
    int red = score(scenario, state, RED), blue = score(scenario, state, BLUE);
    if (!red || !blue) {
        state_finish(state, red ? RED : BLUE, ENDING_DEFEAT);
    } else if (state->mover == BLUE && state->round == scenario->limit) {
        state_finish_on_score(scenario, state, red, blue);
    } else {
        state->round += state->mover == BLUE;
        state->mover = (int8_t)enemy_of(state->mover);
        state_await_side(state, state->mover);
    }
}

static void apply(const Scenario *scenario, State *state, Action action, Events *events)
{
    (void)events;
    Position *position = (Position *)state;
    int from = (int)(action / SQUARES), to = (int)(action % SQUARES);
    if (action != PASS && position->soldier[to] != NOBODY) {
        position->target = (int8_t)to;
        state_await_dice(state, 1);
        return;
    }
    if (action != PASS) {
        position->soldier[from] = NOBODY;
        position->soldier[to] = state->mover;
    }
    end_move(scenario, state);
}

static void roll(const Scenario *scenario, State *state, const uint8_t *faces, Events *events)
{
    Position *position = (Position *)state;
    bool hit = faces[0] >= LEAST_TO_HIT;
    emit(events, scenario, state, hit ? EVENT_HIT : EVENT_MISS, .square = position->target);
    if (hit)
        position->soldier[position->target] = NOBODY;
    end_move(scenario, state);
}

/* ---- Notation: `soldier SIDE COLUMN ROW` in the header; `pass`, `move a1 a2` and `strike a2 a3` in play
 * ---- */

static bool read_soldier(Scenario *scenario, Words *words, Error *error)
{
    int side, column, row;
    if (!read_side(words, &side, error) || !read_number(words, "the column", 1, SIDE, &column, error) ||
        !read_number(words, "the row", 1, SIDE, &row, error))
        return false;
    ((Setup *)scenario)->starts[side][(row - 1) * SIDE + column - 1] = true;
    return true;
}

static void finish(Scenario *scenario, Problems *problems)
{
    (void)problems;
    scenario->state_size = sizeof(Position);
    scenario->most_actions = 1 + 4 * SQUARES;
}

static void format(const Scenario *scenario, const State *state, Action action, Text *out)
{
    (void)scenario;
    int from = (int)(action / SQUARES), to = (int)(action % SQUARES);
    if (action == PASS)
        text_add(out, "pass");
    else
        text_printf(out, "%s %c%d %c%d", ((const Position *)state)->soldier[to] == NOBODY ? "move" : "strike",
                    'a' + from % SIDE, 1 + from / SIDE, 'a' + to % SIDE, 1 + to / SIDE);
}

/* ---- Showing ---- */

static void tell(const Scenario *scenario, const State *state, const void *data, Events *events)
{
    (void)scenario;
    const Event *event = data;
    event_mark(events, MARK_FIGHT, state->mover, -1, -1);
    if (event->type == EVENT_HIT)
        event_mark(events, MARK_LOSS, enemy_of(state->mover), -1, -1);
    event_begin(events, "strike", state->mover, "The strike at %c%d %s.", 'a' + event->square % SIDE,
                1 + event->square / SIDE, event->type == EVENT_HIT ? "hits" : "misses");
    event_end(events);
}

const Game toy_game = {
    GAME_DEFAULTS,
    .name = "toy",
    .title = "Toy",
    .statements = (const StatementRule[]){{"soldier", 0, read_soldier}, {0}},
    .scenario_size = sizeof(Setup),
    .finish = finish,
    .start = start,
    .list = list,
    .apply = apply,
    .format = format,
    .roll = roll,
    .score = score,
    .tell = tell,
};
