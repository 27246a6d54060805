/* Frontier: ground with no plan, troops with any figures, and every kind of mission. */
#include "games/frontier/rules/grid.h"
#include "soak/invent.h"

static const char *const built_in[] = {
    "infantry",  "native-infantry", "cavalry",      "native-cavalry", "maxim",
    "light-gun", "field-gun",       "position-gun", "command",        "wagon"};

typedef struct Field {
    Rng *rng;
    Text *out;
    const Grid *grid;
    int width, height, own_troops;
    int free_count;
    int free[LONGEST_SIDE * LONGEST_SIDE]; /* the squares with no piece or crag, as y * width + x */
} Field;

static void write_square(const Field *field, char before, int square)
{
    text_printf(field->out, "%c%c%d", before, 'a' + square % field->width, 1 + square / field->width);
}

static int any_square(const Field *field)
{
    return between(field->rng, 0, field->width * field->height - 1);
}

static void add_rectangle(const Field *field)
{
    write_square(field, ' ', any_square(field));
    write_square(field, ':', any_square(field));
}

static void add_free_square(Field *field)
{
    int index = between(field->rng, 0, --field->free_count);
    write_square(field, ' ', field->free[index]);
    field->free[index] = field->free[field->free_count];
}

static void add_facing(const Field *field)
{
    text_printf(field->out, " %s",
                field->grid->facing_letters[between(field->rng, 0, field->grid->facings - 1)]);
}

static void add_troop(const Field *field)
{
    if (field->own_troops && one_in(field->rng, 2))
        text_printf(field->out, " t%d", between(field->rng, 1, field->own_troops));
    else
        text_printf(field->out, " %s", built_in[between(field->rng, 0, COUNT_OF(built_in) - 1)]);
}

/* The square so many steps away, or -1 if that is off the board. */
static int square_after(const Field *field, int square, int facing, int steps)
{
    Square at = square_at(square % field->width, square / field->width);
    for (; steps > 0; steps--) {
        at += field->grid->steps[at & 1][facing];
        if (x_of(at) < 0 || x_of(at) >= field->width || y_of(at) < 0 || y_of(at) >= field->height)
            return -1;
    }
    return y_of(at) * field->width + x_of(at);
}

/* Each square starts at any level, and sinks until it is within two of all its neighbours. */
static void invent_hills(const Field *field)
{
    int levels[LONGEST_SIDE * LONGEST_SIDE] = {0};
    int squares = field->width * field->height, lowest = between(field->rng, 0, 6);
    for (int square = 0; square < squares; square++)
        levels[square] = lesser(lowest + between(field->rng, 0, 5), 9);
    for (int n = 0; n < 2 * squares; n++)
        for (int facing = 0; facing < field->grid->facings; facing++) {
            int next = square_after(field, n % squares, facing, 1);
            if (next >= 0)
                levels[next] = lesser(levels[next], levels[n % squares] + 2);
        }
    for (int square = 0; square < squares; square++) {
        text_printf(field->out, "\nhill %d", levels[square]);
        write_square(field, ' ', square);
    }
}

/* None for half the fields, and up to one for every `sparseness` squares on the rest. */
static int how_many(const Field *field, int sparseness)
{
    return one_in(field->rng, 2) ? 0 : between(field->rng, 1, 1 + field->width * field->height / sparseness);
}

static void invent_cover(const Field *field, const char *keyword)
{
    for (int left = how_many(field, 3); left > 0; left--) {
        text_printf(field->out, "\n%s", keyword);
        if (one_in(field->rng, 30))
            add_rectangle(field);
        else
            write_square(field, ' ', any_square(field));
    }
}

/* A road's one leg, or the two squares on either side of a grid line. */
static void invent_lines(const Field *field, const char *keyword, bool road)
{
    for (int left = how_many(field, road ? 3 : 2); left > 0; left--) {
        int from = any_square(field), facing = between(field->rng, 0, field->grid->facings - 1);
        int to = square_after(field, from, facing,
                              road ? between(field->rng, 1, greater(field->width, field->height) - 1) : 1);
        if (to < 0)
            continue;
        text_printf(field->out, "\n%s", keyword);
        write_square(field, ' ', from);
        write_square(field, road ? ' ' : '/', to);
    }
}

static void invent_troops(Field *field)
{
    field->own_troops = mostly(field->rng, 0, 4, MOST_TROOPS - MOST_BLINDS - COUNT_OF(built_in));
    for (int i = 1; i <= field->own_troops; i++) {
        int class = between(field->rng, 0, CLASSES - 1);
        text_printf(field->out, "\ntroop t%d %s move %d power", i, frontier_class_names[class],
                    mostly(field->rng, 0, 4, 9));
        add_number(field->rng, 1, 6, field->out);
        text_printf(field->out, " worth %d", mostly(field->rng, 0, 3, 99));
        if (class == ARTILLERY)
            text_printf(field->out, " range %d", mostly(field->rng, 1, 10, 50));
    }
}

static void invent_force(Field *field, int side, int pieces)
{
    int lateness = between(field->rng, 1, 12);
    for (int i = 0; i < pieces; i++) {
        bool late = !field->free_count || one_in(field->rng, lateness);
        if (late)
            text_printf(field->out, "\narrive %d %s", mostly(field->rng, 1, 4, MOST_ROUNDS), side_word(side));
        else
            text_printf(field->out, "\npiece %s", side_word(side));
        add_troop(field);
        if (!late)
            add_free_square(field);
        for (int left = late ? mostly(field->rng, 1, 3, MOST_ENTRIES) : 0; left > 0; left--)
            write_square(field, ' ', any_square(field));
        add_facing(field);
    }
    if (one_in(field->rng, 3))
        text_printf(field->out, "\nbreak %s %d", side_word(side), between(field->rng, 0, pieces - 1));
    if (one_in(field->rng, 3)) {
        text_printf(field->out, "\ndeploy %s", side_word(side));
        add_rectangle(field);
    }
}

static void invent_mission(const Field *field, int objectives)
{
    for (int left = objectives; left > 0; left--) {
        text_add(field->out, "\nobjective");
        write_square(field, ' ', any_square(field));
        add_number(field->rng, 1, one_in(field->rng, 4) ? 99 : 3, field->out);
        if (one_in(field->rng, 2))
            add_side(field->rng, field->out);
    }
    for (int left = one_in(field->rng, 2) ? mostly(field->rng, 0, 2, MOST_EXITS) : 0; left > 0; left--) {
        text_add(field->out, "\nexit");
        add_side(field->rng, field->out);
        if (one_in(field->rng, 2))
            text_add(field->out, " any");
        else
            add_troop(field);
        add_number(field->rng, 0, one_in(field->rng, 4) ? 99 : 3, field->out);
        add_rectangle(field);
    }
}

static void invent_tasks(const Field *field)
{
    static const char *const orders[] = {"hold", "attack", "delay", "escort any", "keep-back", "free"};
    static const char *const commanders[] = {"bold", "cautious", "steady"};
    for (int left = between(field->rng, 1, 4); left > 0; left--) {
        int order = between(field->rng, 0, COUNT_OF(orders) - 1);
        text_add(field->out, "\ntask");
        add_side(field->rng, field->out);
        if (one_in(field->rng, 2))
            text_add(field->out, " any");
        else
            add_troop(field);
        if (one_in(field->rng, 4))
            text_printf(field->out, " from %d", between(field->rng, 1, 4));
        text_printf(field->out, " %s", orders[order]);
        if (order < 3 && one_in(field->rng, 2))
            add_rectangle(field);
    }
    text_add(field->out, "\ncommander");
    add_side(field->rng, field->out);
    text_printf(field->out, " %s", commanders[between(field->rng, 0, COUNT_OF(commanders) - 1)]);
}

/* Any that is valid on any field: no hill, which could make a cliff. */
static void add_change_of_ground(const Field *field)
{
    static const char *const changes[] = {
        "wood", "river", "blocked", "clear wood", "clear road", "clear river-line", "clear blocked"};
    text_printf(field->out, " %s", changes[between(field->rng, 0, COUNT_OF(changes) - 1)]);
    add_rectangle(field);
}

static void invent_choice(Field *field)
{
    text_add(field->out, "choice luck 1 poor 2-4 fair 5-6 good\nif poor limit");
    add_number(field->rng, 1, 30, field->out);
    text_add(field->out, "\nif fair/good wood");
    add_rectangle(field);
    text_add(field->out, "\nif good strength any 2\nif good commander blue bold\n");
}

void invent_battle(Rng *rng, Text *out)
{
    Field field = {.rng = rng, .out = out, .grid = one_in(rng, 3) ? &frontier_hexes : &frontier_squares};
    bool large = one_in(rng, 40);
    field.width = large ? lesser(between(rng, 9, 32), LONGEST_SIDE) : mostly(rng, 2, 8, LONGEST_SIDE);
    field.height = large ? lesser(between(rng, 9, 32), LONGEST_SIDE) : mostly(rng, 2, 8, LONGEST_SIDE);
    for (; field.free_count < field.width * field.height; field.free_count++)
        field.free[field.free_count] = field.free_count;
    text_printf(out, "grid %s\nboard %d %d", field.grid->name, field.width, field.height);
    if (one_in(rng, 2))
        invent_hills(&field);
    invent_cover(&field, "wood");
    invent_cover(&field, "town");
    invent_cover(&field, "river");
    for (int left = how_many(&field, 4); left > 0; left--) {
        text_add(out, "\nblocked");
        add_free_square(&field);
    }
    invent_lines(&field, "wall", false);
    invent_lines(&field, "river-line", false);
    invent_lines(&field, "road", true);
    invent_troops(&field);
    BattleRoom room = {.width = field.width, .height = field.height};
    for (int side = RED; side <= BLUE; side++) {
        int pieces = large ? lesser(between(rng, 8, 80), MOST_PIECES) : mostly(rng, 1, 8, MOST_PIECES);
        invent_force(&field, side, pieces);
        room.slots[side] = MOST_PIECES - pieces;
    }
    int objectives = mostly(rng, 0, 3, MOST_OBJECTIVES);
    room.has_objectives = objectives > 0;
    invent_mission(&field, objectives);
    if (one_in(rng, 2))
        invent_house_rules(rng, field.width, field.height, out);
    if (one_in(rng, 4))
        invent_tasks(&field);
    text_add_char(out, '\n');
    if (one_in(rng, 3))
        invent_surprises(rng, room, out);
    if (one_in(rng, 6))
        invent_choice(&field);
    if (!one_in(rng, 3))
        return;
    invent_events(rng, &(MapSize){field.width, field.height, 0}, out);
    for (int left = between(rng, 0, 2); left > 0; left--) {
        text_add(out, "if e1");
        add_change_of_ground(&field);
        text_add_char(out, '\n');
    }
}

void invent_battle_directive(const Scenario *scenario, Rng *rng, Text *out)
{
    enum { PLACE, REMOVE, TURN, HOLDER };
    static const char *const verbs[] = {"place", "remove", "turn", "holder"};
    const Setup *setup = setup_of(scenario);
    const Field field = {
        .rng = rng, .out = out, .grid = &setup->grid, .width = setup->width, .height = setup->height};
    if (one_in(rng, 3)) {
        invent_surprise_directive(rng, (BattleRoom){.width = setup->width, .height = setup->height}, out);
        return;
    }
    if (one_in(rng, 20)) {
        text_add(out, "umpire ground");
        add_change_of_ground(&field);
        return;
    }
    int verb = between(rng, PLACE, HOLDER);
    text_printf(out, "umpire %s", verbs[verb]);
    if (verb == PLACE) {
        add_side(rng, out);
        add_troop(&field);
    }
    write_square(&field, ' ', any_square(&field));
    if (verb == PLACE || verb == TURN)
        add_facing(&field);
    if (verb == HOLDER && one_in(rng, 3))
        text_add(out, " nobody");
    else if (verb == HOLDER)
        add_side(rng, out);
}
