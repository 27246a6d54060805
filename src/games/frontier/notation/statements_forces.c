/* The statements that give the troop types and the two forces. */
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

enum { FIGURE_MOVE, FIGURE_POWER, FIGURE_RANGE, FIGURE_WORTH, FIGURES, NOT_GIVEN = -1 };

static bool read_figures(Words *words, int figures[FIGURES], Error *error)
{
    static const char *const names[FIGURES] = {"move", "power", "range", "worth"};
    static const struct {
        const char *what;
        int least, most;
    } bounds[FIGURES] = {
        {"the troop's move", 0, 9},
        {"the troop's power", 1, 6},
        {"the troop's range", 1, LONGEST_RANGE},
        {"the troop's worth", 0, 99},
    };
    while (words_left(words)) {
        int i = 0;
        if (!read_choice(words, "a troop's figure", names, FIGURES, &i, error))
            return false;
        if (figures[i] != NOT_GIVEN)
            return refuse(error, "%s is given twice", bounds[i].what);
        if (!read_number(words, bounds[i].what, bounds[i].least, bounds[i].most, &figures[i], error))
            return false;
    }
    if (figures[FIGURE_MOVE] == NOT_GIVEN)
        return refuse(error, "the troop needs a move, such as 'move 2'");
    if (figures[FIGURE_POWER] == NOT_GIVEN)
        return refuse(error, "the troop needs a power, such as 'power 5'");
    return true;
}

bool frontier_read_troop_type(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Word word;
    char name[NAME_SIZE];
    int class = INFANTRY;
    int figures[FIGURES] = {NOT_GIVEN, NOT_GIVEN, NOT_GIVEN, NOT_GIVEN};
    if (!read_word(words, "the troop's name", &word, error) ||
        !read_choice(words, "a class of troop", frontier_class_names, CLASSES, &class, error) ||
        !read_figures(words, figures, error))
        return false;
    if (!word_copy(word, name, sizeof name, true))
        return refuse(error, "a troop's name may be at most %d bytes long", NAME_SIZE - 1);
    if (word_is(word, "any"))
        return refuse(error, "no troop may be named 'any', which in an exit stands for them all");
    if (class == ARTILLERY && figures[FIGURE_RANGE] == NOT_GIVEN)
        return refuse(error, "artillery needs a range, such as 'range 6'");
    if (class != ARTILLERY && figures[FIGURE_RANGE] != NOT_GIVEN)
        return refuse(error,
                      "only artillery has a range; the class %s fights in contact, unless a 'shoot' "
                      "statement lets it shoot",
                      frontier_class_names[class]);
    int index = frontier_find_troop(setup, word);
    if (index < 0 && setup->troop_count == MOST_TROOPS)
        return refuse(error, "a scenario may have at most %d troop types, with the built-in ones",
                      MOST_TROOPS);
    setup->troops[index < 0 ? setup->troop_count++ : index] = (Troop){
        .name = scenario_keep(scenario, word_of(name)),
        .class = (uint8_t) class,
        .move = (uint8_t)figures[FIGURE_MOVE],
        .power = (uint8_t)figures[FIGURE_POWER],
        .range = (uint8_t)greater(figures[FIGURE_RANGE], 0),
        .worth = (uint8_t)(figures[FIGURE_WORTH] == NOT_GIVEN ? 1 : figures[FIGURE_WORTH]),
    };
    return true;
}

static Unit *unit_starting_at(Setup *setup, Square square)
{
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++) {
            Unit *unit = &setup->forces[side].units[slot];
            if (!unit->due && unit->entries[0] == square)
                return unit;
        }
    return NULL;
}

static bool read_side_and_troop(const Setup *setup, Words *words, int *side, Unit *unit, Error *error)
{
    int troop = 0;
    if (!read_side(words, side, error) || !frontier_read_troop(setup, words, &troop, error))
        return false;
    unit->troop = (uint8_t)troop;
    return true;
}

bool frontier_enlist(Setup *setup, int side, Unit unit, Error *error)
{
    OrderOfBattle *force = &setup->forces[side];
    if (force->count == MOST_PIECES)
        return refuse(error, "a side may have at most %d pieces, arrivals included", MOST_PIECES);
    force->units[force->count++] = unit;
    return true;
}

/* Reads the facing that ends the statement, and adds the unit to its side. */
static bool enlist(Setup *setup, Words *words, int side, Unit unit, Error *error)
{
    int facing = NORTH;
    if (!frontier_read_facing(setup, words, &facing, error))
        return false;
    unit.facing = (uint8_t)facing;
    unit.line = words->line;
    return frontier_enlist(setup, side, unit, error);
}

bool frontier_read_piece(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Unit unit = {.entry_count = 1};
    int side = RED;
    Square square = NOWHERE;
    if (!read_side_and_troop(setup, words, &side, &unit, error) ||
        !frontier_read_square(setup, words, "the piece's square", &square, error))
        return false;
    const Unit *other = unit_starting_at(setup, square);
    if (other)
        return refuse(error, "%s already holds the piece of line %d, and a %s holds only one", SQUARE(square),
                      other->line, setup->grid.cell);
    if (ground_is(setup, square, BLOCKED))
        return refuse(error, "%s is blocked, so no piece can stand in it", SQUARE(square));
    unit.entries[0] = (uint16_t)square;
    return enlist(setup, words, side, unit, error);
}

/* A word with a digit in it was meant for a square, and any other for the facing. */
static bool square_follows(const Words *words)
{
    Word word = words_peek(words);
    for (int i = 0; i < word.length; i++)
        if (word.text[i] >= '0' && word.text[i] <= '9')
            return true;
    return false;
}

bool frontier_read_entries(const Setup *setup, Words *words, Unit *unit, Error *error)
{
    do {
        Square square = NOWHERE;
        Word word = words_peek(words);
        if (memchr(word.text, ':', (size_t)word.length))
            return refuse(error, "an arrival lists single %s in order of preference, not a rectangle",
                          setup->grid.name);
        if (!frontier_read_square(setup, words, "a square to arrive in", &square, error))
            return false;
        if (unit->entry_count == MOST_ENTRIES)
            return refuse(error, "an arrival may list at most %d %s", MOST_ENTRIES, setup->grid.name);
        unit->entries[unit->entry_count++] = (uint16_t)square;
    } while (square_follows(words));
    return true;
}

bool frontier_read_arrive(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Unit unit = {0};
    int side = RED;
    int due = 0;
    if (!read_number(words, "the sequence of its arrival", 1, MOST_ROUNDS, &due, error) ||
        !read_side_and_troop(setup, words, &side, &unit, error))
        return false;
    unit.due = (uint16_t)due;
    if (!frontier_read_entries(setup, words, &unit, error))
        return false;
    if (due > scenario->limit)
        warning(scenario->problems, words->line,
                "the battle ends with sequence %d, so %s's %s, due in sequence %d, never arrives: make it "
                "earlier, or raise the limit",
                scenario->limit, side_word(side), setup->troops[unit.troop].name, due);
    return enlist(setup, words, side, unit, error);
}

bool frontier_read_break(Scenario *scenario, Words *words, Error *error)
{
    int side = RED;
    int pieces = 0;
    if (!read_side(words, &side, error) ||
        !read_number(words, "the number of pieces at which it breaks", 0, MOST_PIECES - 1, &pieces, error))
        return false;
    OrderOfBattle *force = &((Setup *)scenario)->forces[side];
    force->break_at = pieces;
    force->break_line = words->line;
    return true;
}

static bool read_unit_name(Scenario *scenario, Words *words, Unit *unit, Error *error)
{
    Word text;
    if (!read_text(words, "the piece's name", &text, error))
        return false;
    unit->name = scenario_keep(scenario, text);
    return true;
}

bool frontier_read_name(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Square square = NOWHERE;
    if (!frontier_read_square(setup, words, "the square of the piece to name", &square, error))
        return false;
    Unit *unit = unit_starting_at(setup, square);
    if (!unit)
        return refuse(error, "no piece starts at %s; to name the place, write 'label'", SQUARE(square));
    return read_unit_name(scenario, words, unit, error);
}

bool frontier_read_name_arrival(Scenario *scenario, Words *words, Error *error)
{
    int side = RED;
    int wanted = 0;
    if (!read_side(words, &side, error) ||
        !read_number(words, "the number of the arrival", 1, MOST_PIECES, &wanted, error))
        return false;
    OrderOfBattle *force = &((Setup *)scenario)->forces[side];
    int seen = 0;
    for (int slot = 0; slot < force->count; slot++)
        if (force->units[slot].due && ++seen == wanted)
            return read_unit_name(scenario, words, &force->units[slot], error);
    return refuse(error, "%s has no arrival number %d: it has %d", side_word(side), wanted, seen);
}

static bool read_starting_unit(Setup *setup, Words *words, Unit **unit, Error *error)
{
    Square square = NOWHERE;
    if (!frontier_read_square(setup, words, "the piece's square", &square, error))
        return false;
    *unit = unit_starting_at(setup, square);
    return *unit || refuse(error, "no piece starts at %s", SQUARE(square));
}

bool frontier_read_damage(Scenario *scenario, Words *words, Error *error)
{
    Unit *unit = NULL;
    int damage = 0;
    if (!read_starting_unit((Setup *)scenario, words, &unit, error) ||
        !read_number(words, "the strength that it has lost", 1, MOST_STRENGTH - 1, &damage, error))
        return false;
    unit->damage = (uint8_t)damage;
    return true;
}

bool frontier_read_pinned(Scenario *scenario, Words *words, Error *error)
{
    Unit *unit = NULL;
    if (!read_starting_unit((Setup *)scenario, words, &unit, error))
        return false;
    unit->pinned = true;
    return true;
}
