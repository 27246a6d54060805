/* The statements about columns: their pieces, when and where they come, and their waves. */
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

int frontier_find_column(const Setup *setup, Word word)
{
    for (int i = 0; i < setup->column_count; i++)
        if (word_is(word, setup->columns[i].name))
            return i;
    return -1;
}

static bool read_column(Setup *setup, Words *words, Column **column, Error *error)
{
    Word word;
    if (!read_word(words, "a column's name", &word, error))
        return false;
    int index = frontier_find_column(setup, word);
    if (index >= 0) {
        *column = &setup->columns[index];
        return true;
    }
    Suggestion suggestion = {.word = word};
    for (int i = 0; i < setup->column_count; i++)
        suggestion_offer(&suggestion, setup->columns[i].name);
    error_set(error, "there is no column '%.*s'", WORD(word));
    if (!suggestion_append(&suggestion, error))
        error_append(error, "; add a line such as 'column %.*s red infantry'", WORD(word));
    return false;
}

static uint8_t number_of(const Setup *setup, const Column *column)
{
    return (uint8_t)(column - setup->columns + 1);
}

/* The column's own sequence is filled in once every statement is read. */
static bool read_marcher(Setup *setup, Words *words, const Column *column, Unit *unit, Error *error)
{
    int troop = 0;
    if (!frontier_read_troop(setup, words, &troop, error))
        return false;
    *unit =
        (Unit){.troop = (uint8_t)troop, .column = number_of(setup, column), .due = 1, .line = words->line};
    return true;
}

bool frontier_read_column(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Word word;
    char name[NAME_SIZE];
    int side = RED;
    if (!read_word(words, "the column's name", &word, error) || !read_side(words, &side, error))
        return false;
    if (!word_copy(word, name, sizeof name, true))
        return refuse(error, "a column's name may be at most %d bytes long", NAME_SIZE - 1);
    int index = frontier_find_column(setup, word);
    if (index < 0 && setup->column_count == MOST_COLUMNS)
        return refuse(error, "a scenario may have at most %d columns", MOST_COLUMNS);
    Column *column = &setup->columns[index < 0 ? setup->column_count++ : index];
    if (index < 0)
        *column = (Column){scenario_keep(scenario, word_of(name)), side, words->line, .due = 1, .needs = 1};
    if (column->side != side)
        return refuse(error, "line %d gives the column '%s' to %s, and a column has only one side",
                      column->line, name, side_word(column->side));
    for (Unit unit; words_left(words);)
        if (!read_marcher(setup, words, column, &unit, error) || !frontier_enlist(setup, side, unit, error))
            return false;
    return true;
}

/* Events write "on 4+", so that is taken here too. */
static bool read_needs(Words *words, int *needs, Error *error)
{
    static const char *const scores[] = {"1+", "2+", "3+", "4+", "5+", "6+"};
    *needs = word_find(words_peek(words), scores, FACES) + 1;
    if (!*needs)
        return read_number(words, "the least score on which it comes", 1, FACES, needs, error);
    words_take_as(words, scores[*needs - 1]);
    return true;
}

bool frontier_read_due(Scenario *scenario, Words *words, Error *error)
{
    Column *column = NULL;
    int due = 0, needs = 1;
    if (!read_column((Setup *)scenario, words, &column, error) ||
        !read_number(words, "the sequence from which it is due", 1, MOST_ROUNDS, &due, error) ||
        (words_left(words) && !(frontier_read_keyword(words, "on", "due relief 2 on 4+", error) &&
                                read_needs(words, &needs, error))))
        return false;
    if (due > scenario->limit)
        warning(
            scenario->problems, words->line,
            "the battle ends with sequence %d, so the column '%s', due in sequence %d, never arrives: make "
            "it earlier, or raise the limit",
            scenario->limit, column->name, due);
    column->due = due;
    column->needs = needs;
    return true;
}

bool frontier_read_enter(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Column *column = NULL;
    Unit way = {0};
    unsigned faces = ALL_FACES;
    int facing = NORTH;
    if (!read_column(setup, words, &column, error))
        return false;
    Word next = words_peek(words);
    bool diced = next.length && next.text[0] >= '0' && next.text[0] <= '9';
    if ((diced && !frontier_read_faces(words, &faces, error)) ||
        !frontier_read_entries(setup, words, &way, error) ||
        !frontier_read_facing(setup, words, &facing, error))
        return false;
    int at = column->entry_count;
    for (int i = 0; i < column->entry_count; i++)
        if (column->entries[i].faces & faces)
            return refuse(error,
                          "line %d already says where the column enters on a %d: give each entry its own "
                          "scores, as in 'enter %s 1-3 a1 north'",
                          column->entries[i].line, first_of(column->entries[i].faces & faces), column->name);
    uint16_t *squares = scenario_allocate(scenario, sizeof way.entries);
    if (!squares)
        return refuse(error, NO_MEMORY);
    for (; at > 0 && column->entries[at - 1].faces > faces; at--)
        column->entries[at] = column->entries[at - 1];
    column->entries[at] = (EntryPoint){memcpy(squares, way.entries, sizeof way.entries), way.entry_count,
                                       facing, faces, words->line};
    column->entry_count++;
    return true;
}

bool frontier_read_waves(Scenario *scenario, Words *words, Error *error)
{
    Column *column = NULL;
    int count = 0, after = 0;
    if (!read_column((Setup *)scenario, words, &column, error) ||
        !read_number(words, "the number of pieces that come back", 1, MOST_PIECES - 1, &count, error) ||
        !frontier_read_keyword(words, "after", "waves relief 3 after 2", error) ||
        !read_number(words, "the sequences before a piece comes back", 0, LONGEST_WAIT, &after, error))
        return false;
    column->waves = count;
    column->after = after;
    column->waves_line = words->line;
    return true;
}

bool frontier_read_wave_due(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Column *column = NULL;
    Unit unit;
    int due = 0;
    if (!read_column(setup, words, &column, error) || !read_marcher(setup, words, column, &unit, error) ||
        !read_number(words, "the sequence in which it is due", 1, MOST_ROUNDS, &due, error))
        return false;
    unit.due = (uint16_t)due;
    unit.wave = true;
    return frontier_enlist(setup, column->side, unit, error);
}

static bool lies_between(Square square, Square a, Square b)
{
    return (x_of(square) - x_of(a)) * (x_of(square) - x_of(b)) <= 0 &&
           (y_of(square) - y_of(a)) * (y_of(square) - y_of(b)) <= 0;
}

bool frontier_read_member(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Column *column = NULL;
    bool found = false;
    if (!read_column(setup, words, &column, error))
        return false;
    OrderOfBattle *force = &setup->forces[column->side];
    do {
        Square a = NOWHERE, b = NOWHERE;
        if (!frontier_read_rectangle(setup, words, &a, &b, error))
            return false;
        for (Unit *unit = force->units; unit < force->units + force->count; unit++)
            if (!unit->due && lies_between(unit->entries[0], a, b)) {
                unit->column = number_of(setup, column);
                found = true;
            }
    } while (words_left(words));
    if (!found)
        warning(scenario->problems, words->line,
                "no piece of %s's starts there, so none joins the column '%s'", side_word(column->side),
                column->name);
    return true;
}

/* ---- Once every statement is read ---- */

/* Gives a waiting piece its column's sequence and first entry, for all that needs no more than a guess. */
static void fill_in(const Column *column, Unit *unit)
{
    const EntryPoint *entry = &column->entries[0];
    if (!unit->wave)
        unit->due = (uint16_t)column->due;
    unit->facing = (uint8_t)entry->facing;
    unit->entry_count = (uint8_t)entry->count;
    if (entry->count)
        memcpy(unit->entries, entry->squares, sizeof unit->entries);
}

static void check_column(const Column *column, int pieces, Problems *problems)
{
    unsigned faces = 0;
    for (int i = 0; i < column->entry_count; i++)
        faces |= column->entries[i].faces;
    if (!faces)
        problem(problems, column->line,
                "the column '%s' has nowhere to come on: add a line such as 'enter %s a1 north'",
                column->name, column->name);
    else if (faces != ALL_FACES)
        problem(problems, column->entries[0].line,
                "the column '%s' has no entry for a %d: its entries' scores must cover 1 to 6", column->name,
                first_of(ALL_FACES & ~faces));
    if (!pieces)
        warning(problems, column->line, "the column '%s' has no pieces", column->name);
}

void frontier_finish_columns(Setup *setup, Problems *problems)
{
    int slots[2] = {setup->forces[RED].count, setup->forces[BLUE].count};
    for (Column *column = setup->columns; column < setup->columns + setup->column_count; column++) {
        OrderOfBattle *force = &setup->forces[column->side];
        int pieces = 0;
        for (Unit *unit = force->units; unit < force->units + force->count; unit++) {
            pieces += unit->column == number_of(setup, column);
            if (unit->column == number_of(setup, column) && unit->due)
                fill_in(column, unit);
        }
        column->surprise = scenario_is_surprise(&setup->common, column->name);
        if (!scenario_undecided(&setup->common))
            check_column(column, pieces, problems);
        slots[column->side] += column->waves;
        if (column->waves && slots[column->side] > MOST_PIECES)
            problem(problems, column->waves_line,
                    "a side may have at most %d pieces, waves included, and these make %d", MOST_PIECES,
                    slots[column->side]);
    }
}
