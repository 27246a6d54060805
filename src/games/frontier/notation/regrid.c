/* Every place keeps its name. Squares that are side by side are neighbours as hexes too, and a hex has two
   more: squares that met it only at a corner. So only facings, roads and lines need anything done. */
#include "games/frontier/notation/regrid.h"

#include "core/incidents/incidents.h"
#include "core/notation/conditional.h"
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"
#include "games/frontier/rules/grid.h"

typedef enum Barrier { BARRIER_WALL, BARRIER_RIVER, BARRIERS } Barrier;
typedef enum Loss { LOST_WALL, LOST_RIVER, LOST_FACING, LOST_ROAD, LOSSES } Loss;

static const char *const barrier_keywords[BARRIERS] = {"wall", "river-line"};

typedef struct Conversion {
    const Setup *old;
    const Setup *next; /* has only its grid */
    Text losses[LOSSES];
    int loss_counts[LOSSES];
} Conversion;

/* A long list would not be read. */
enum { MOST_NAMED = 6 };

static void lose(Conversion *conversion, Loss loss, const char *place)
{
    int count = ++conversion->loss_counts[loss];
    if (count <= MOST_NAMED)
        text_printf(&conversion->losses[loss], "%s%s", count > 1 ? ", " : "", place);
}

/* ---- Facings ---- */

/* A piece that faced east or west turns toward the enemy's usual edge. Any other turns north or south. */
static int facing_after(const Conversion *conversion, int side, int facing)
{
    const int8_t *axis = conversion->old->grid.axes[facing];
    int north = axis[1] ? axis[1] : side == RED ? 1 : -1;
    int east = conversion->next->grid.hexes ? axis[0] : 0;
    for (facing = 0;; facing++) {
        axis = conversion->next->grid.axes[facing];
        if (axis[1] * north > 0 && (east ? axis[0] * east > 0 : !axis[0]))
            return facing;
    }
}

/* The facing is the last word of `piece`, `arrive`, `enter` and an event's `bring`. */
static void convert_entry(Conversion *conversion, int side, EntryPoint entry, Statement statement, Text *out)
{
    if (entry.line != statement.line)
        return;
    const char *was = facing_name(conversion->old, entry.facing);
    const char *now = facing_name(conversion->next, facing_after(conversion, side, entry.facing));
    text_printf(out, "%.*s%s", statement.length - (int)strlen(was), statement.text, now);
    if (strcmp(was, now) != 0)
        lose(conversion, LOST_FACING, phrase_of("%s (%s)", SQUARE(entry.squares[0]), now).text);
}

static void convert_unit(Conversion *conversion, Statement statement, Text *out)
{
    const Setup *old = conversion->old;
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < old->forces[side].count; slot++)
            convert_entry(conversion, side, entry_of_unit(&old->forces[side].units[slot]), statement, out);
    for (const Column *column = old->columns; column < old->columns + old->column_count; column++)
        for (int i = 0; i < column->entry_count; i++)
            convert_entry(conversion, column->side, column->entries[i], statement, out);
}

/* False unless it brings a piece. */
static bool convert_consequence(Conversion *conversion, Statement statement, Text *out)
{
    const Incidents *incidents = conversion->old->common.incidents;
    for (int i = 0; incidents && i < incidents->consequence_count; i++)
        if (incidents->consequences[i].kind == THEN_BRING)
            convert_entry(conversion, incidents->consequences[i].side,
                          entry_of_unit(incidents->consequences[i].arrival), statement, out);
    return out->length > 0;
}

/* ---- Walls and river lines ---- */

static bool is_barred(const Setup *setup, Barrier barrier, Square a, Square b)
{
    const Ground *ground = &setup->ground[a];
    return has(barrier == BARRIER_WALL ? ground->walls : ground->river_lines,
               frontier_facing_toward(setup, a, b));
}

/* Whether each of the two ways round the corner that the squares share is barred. */
static bool corner_is_barred(const Setup *setup, Barrier barrier, Square a, Square b)
{
    const Square between[] = {square_at(x_of(a), y_of(b)), square_at(x_of(b), y_of(a))};
    for (int i = 0; i < COUNT_OF(between); i++)
        if (!is_barred(setup, barrier, a, between[i]) && !is_barred(setup, barrier, between[i], b))
            return false;
    return true;
}

/* Keeps the lengths that the new grid has. One that only carried its line past a corner is no loss. */
static void convert_barrier(Conversion *conversion, Barrier barrier, Words *words, Text *out)
{
    Word word, first, second;
    Square a = NOWHERE, b = NOWHERE;
    while (read_word(words, "", &word, NULL) && frontier_split(word, '/', &first, &second) &&
           frontier_word_square(conversion->old, first, &a, NULL) &&
           frontier_word_square(conversion->old, second, &b, NULL)) {
        if (distance(conversion->next, a, b) == 1)
            text_printf(out, "%s %.*s", out->length ? "" : barrier_keywords[barrier], WORD(word));
        else if (!corner_is_barred(conversion->old, barrier, a, b))
            lose(conversion, barrier == BARRIER_WALL ? LOST_WALL : LOST_RIVER,
                 phrase_of("%.*s", WORD(word)).text);
    }
}

/* The sides that only hexes have would be gaps in a line that had none. */
static void close_gaps(const Conversion *conversion, Barrier barrier, Json *json)
{
    enum { IN_A_STATEMENT = 12 };
    const Setup *old = conversion->old, *next = conversion->next;
    Phrase statement = {""};
    int count = 0;
    for (int n = 0; n < square_count(old); n++)
        for (int facing = 0; facing < next->grid.facings / 2; facing++) {
            Square a = nth_square(old, n), b = beside(next, a, facing);
            if (!on_board(old, x_of(b), y_of(b)) || distance(old, a, b) == 1 ||
                !corner_is_barred(old, barrier, a, b))
                continue;
            phrase_add(&statement, "%s %s/%s", count ? "" : barrier_keywords[barrier], SQUARE(a), SQUARE(b));
            if (++count < IN_A_STATEMENT)
                continue;
            put_string(json, NULL, statement.text);
            statement.text[count = 0] = '\0';
        }
    if (count)
        put_string(json, NULL, statement.text);
}

/* ---- Roads ---- */

/* A road as it is being written: by its ends and its bends. */
typedef struct RoadPen {
    Square at;
    int facing; /* -1 at the start */
} RoadPen;

static void pave(const Setup *setup, RoadPen *pen, Square to, Text *out)
{
    int facing = frontier_facing_toward(setup, pen->at, to);
    if (facing != pen->facing)
        text_printf(out, " %s", SQUARE(pen->at));
    *pen = (RoadPen){to, facing};
}

static int hindrance(const Setup *setup, Square square)
{
    return 4 * ground_is(setup, square, BLOCKED) + 2 * ground_is(setup, square, RIVER) +
           !setup->ground[square].roads;
}

/* The square by which a road goes round a corner that it used to cut. */
static Square way_round(const Setup *setup, Square a, Square b)
{
    Square first = square_at(x_of(a), y_of(b)), second = square_at(x_of(b), y_of(a));
    return hindrance(setup, first) < hindrance(setup, second) ? first : second;
}

static void convert_road(Conversion *conversion, Words *words, Text *out)
{
    const Setup *old = conversion->old, *next = conversion->next;
    RoadPen pen = {NOWHERE, -1};
    frontier_read_square(old, words, "", &pen.at, NULL);
    text_add(out, "road");
    for (Square goal = NOWHERE; frontier_read_square(old, words, "", &goal, NULL);)
        while (pen.at != goal) {
            Square to = beside(old, pen.at, frontier_facing_toward(old, pen.at, goal));
            if (distance(next, pen.at, to) > 1) {
                pave(next, &pen, way_round(old, pen.at, to), out);
                if (!old->ground[pen.at].roads)
                    lose(conversion, LOST_ROAD, SQUARE(pen.at));
            }
            pave(next, &pen, to, out);
        }
    text_printf(out, " %s", SQUARE(pen.at));
}

/* False unless it names lines, of which it keeps those that the new grid has. */
static bool convert_clearing(const Conversion *conversion, Words *words, Text *out)
{
    Word what, word, first, second;
    Square a = NOWHERE, b = NOWHERE;
    bool lines = false;
    read_word(words, "", &what, NULL);
    while (read_word(words, "", &word, NULL) && frontier_split(word, '/', &first, &second) &&
           frontier_word_square(conversion->old, first, &a, NULL) &&
           frontier_word_square(conversion->old, second, &b, NULL)) {
        lines = true;
        if (distance(conversion->next, a, b) == 1)
            text_printf(out, "%s %.*s", out->length ? "" : phrase_of("clear %.*s", WORD(what)).text,
                        WORD(word));
    }
    return lines;
}

/* ---- The whole ---- */

/* False if the statement is the same on either grid. It leaves `out` empty if nothing is left of it. */
static bool convert(Conversion *conversion, Statement statement, Words *words, Text *out)
{
    int barrier = word_find(words_peek(words), barrier_keywords, BARRIERS);
    if (barrier >= 0 && words_accept(words, barrier_keywords[barrier]))
        convert_barrier(conversion, (Barrier)barrier, words, out);
    else if (words_accept(words, "clear"))
        return convert_clearing(conversion, words, out);
    else if (words_accept(words, "road"))
        convert_road(conversion, words, out);
    else if (words_accept(words, "piece") || words_accept(words, "arrive") || words_accept(words, "enter"))
        convert_unit(conversion, statement, out);
    else if (words_accept(words, "then"))
        return convert_consequence(conversion, statement, out);
    else
        return words_accept(words, "grid");
    return true;
}

/* A reading in which the statement holds. */
static const Setup *setup_under(const Scenario *first, Conditional conditional)
{
    const Scenario *reading = first;
    while (conditional.needs && reading && !(reading->holding & conditional.needs))
        reading = reading->next;
    return setup_of(reading ? reading : first);
}

static void put_change(Conversion *conversion, const Scenario *scenario, Statement statement, Json *json)
{
    Conditional conditional = conditional_of(scenario, statement.text);
    int prefix = (int)(conditional.statement - statement.text);
    Statement inner = {statement.line, conditional.statement, statement.length - prefix, false};
    Text was = {0}, now = {0};
    conversion->old = setup_under(scenario, conditional);
    text_printf(&was, "%.*s", inner.length, inner.text);
    if (convert(conversion, inner, &(Words){.at = text_string(&was)}, &now) &&
        strcmp(text_string(&was), text_string(&now)) != 0) {
        put_object(json, NULL);
        put_int(json, "line", statement.line);
        if (now.length)
            put_format(json, "statement", "%.*s%s", prefix, statement.text, text_string(&now));
        else
            put_string(json, "statement", NULL);
        put_close(json);
    }
    conversion->old = setup_of(scenario);
    json->out->failed |= was.failed || now.failed;
    text_free(&was);
    text_free(&now);
}

static void put_losses(Conversion *conversion, Json *json)
{
    static const char *const openings[LOSSES] = {
        [LOST_WALL] = "Lengths of wall with no side to stand on were taken up",
        [LOST_RIVER] = "Lengths of river with no side to run along were taken up",
        [LOST_FACING] = "Pieces had to turn",
        [LOST_ROAD] = "Roads that cut corners now go round by",
    };
    put_array(json, "notes");
    for (int loss = 0; loss < LOSSES; loss++) {
        int more = conversion->loss_counts[loss] - MOST_NAMED;
        if (conversion->loss_counts[loss])
            put_format(json, NULL, "%s: %s%s.", openings[loss], text_string(&conversion->losses[loss]),
                       more > 0 ? phrase_of(" and %d more", more).text : "");
        text_free(&conversion->losses[loss]);
    }
    put_close(json);
}

bool frontier_regrid(const Scenario *scenario, const char *grid, Json *json, Error *error)
{
    const Setup *old = setup_of(scenario);
    Setup *next = calloc(1, sizeof *next);
    Words words = {.at = grid};
    if (!next)
        return refuse(error, NO_MEMORY);
    bool known = frontier_read_grid(&next->common, &words, error) && read_end(&words, error);
    bool changes = known && next->grid.hexes != old->grid.hexes;
    Conversion conversion = {.old = old, .next = next};
    put_array(json, "changes");
    for (int i = 0; changes && i < scenario->statement_count; i++)
        if (!scenario->statements[i].refused)
            put_change(&conversion, scenario, scenario->statements[i], json);
    put_close(json);
    put_array(json, "additions");
    if (changes && next->grid.hexes) {
        put_format(json, NULL, "grid %s", next->grid.name);
        close_gaps(&conversion, BARRIER_WALL, json);
        close_gaps(&conversion, BARRIER_RIVER, json);
    }
    put_close(json);
    put_losses(&conversion, json);
    free(next);
    return known;
}
