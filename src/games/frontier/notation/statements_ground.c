/* The statements that say something of the squares and the lines between them. */
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"
#include "games/frontier/notation/statements.h"

/* What a statement does to each square that it names. */
typedef struct Paint {
    int kind;
    uint16_t exits;
    bool sets_level;
    int level;
    int erased;       /* kinds */
    int erased_lines; /* the set of EdgeKinds, on all the square's sides */
} Paint;

bool frontier_read_rectangle(const Setup *setup, Words *words, Square *a, Square *b, Error *error)
{
    Word word;
    if (!read_word(words, ON_GRID(setup, "a square or a rectangle, such as b2 or b2:d4"), &word, error))
        return false;
    Word first = word;
    Word second = word;
    if (frontier_split(word, ':', &first, &second) && (!first.length || !second.length))
        return refuse(error, "the rectangle '%.*s' lacks a corner: write two, as in b2:d4", WORD(word));
    if (memchr(word.text, '-', (size_t)word.length) || memchr(word.text, '/', (size_t)word.length))
        return refuse(error, "'%.*s' is not a %s or a rectangle: write b2, or b2:d4", WORD(word),
                      setup->grid.cell);
    return frontier_word_square(setup, first, a, error) && frontier_word_square(setup, second, b, error);
}

void frontier_put_places(const Scenario *scenario, Word word, Json *json)
{
    const Setup *setup = (const Setup *)scenario;
    Word first = word;
    Word second = word;
    Square a = NOWHERE;
    Square b = NOWHERE;
    bool side = !frontier_split(word, ':', &first, &second) && frontier_split(word, '/', &first, &second);
    if (!frontier_word_square(setup, first, &a, NULL) || !frontier_word_square(setup, second, &b, NULL))
        return;
    if (side) {
        /* The western or else the southern one first, as `describe` gives them. */
        bool turned = x_of(a) == x_of(b) ? b < a : x_of(b) < x_of(a);
        put_string(json, NULL, SQUARE(turned ? b : a));
        put_string(json, NULL, SQUARE(turned ? a : b));
        return;
    }
    for (int y = lesser(y_of(a), y_of(b)); y <= greater(y_of(a), y_of(b)); y++)
        for (int x = lesser(x_of(a), x_of(b)); x <= greater(x_of(a), x_of(b)); x++)
            put_string(json, NULL, SQUARE(square_at(x, y)));
}

typedef enum EdgeKind { LINE_ROAD, LINE_WALL, LINE_RIVER, EDGE_KINDS } EdgeKind;

/* Marks or clears the side of the square, as seen from both the squares that share it. */
static void draw_line(Setup *setup, EdgeKind line, Square square, int facing, bool present)
{
    for (int end = 0; end < 2; end++) {
        Ground *ground = &setup->ground[square];
        uint8_t *sides[] = {&ground->roads, &ground->walls, &ground->river_lines};
        *sides[line] = (uint8_t)((*sides[line] & ~(1U << facing)) | (unsigned)present << facing);
        square = beside(setup, square, facing);
        facing = opposite(setup, facing);
    }
}

static void paint_square(Setup *setup, Square square, Paint paint, int line)
{
    Ground *ground = &setup->ground[square];
    for (int facing = 0; paint.erased_lines && facing < setup->grid.facings; facing++)
        draw_line(setup, (EdgeKind)first_of((unsigned)paint.erased_lines), square, facing, false);
    ground->kind &= (uint16_t)~paint.erased;
    ground->kind |= (uint16_t)paint.kind;
    ground->exits |= paint.exits;
    if (paint.sets_level) {
        ground->level = (uint8_t)paint.level;
        setup->hill_lines[square] = line;
    }
}

static bool read_squares(Scenario *scenario, Words *words, Paint paint, Error *error)
{
    Setup *setup = (Setup *)scenario;
    do {
        Square a = NOWHERE;
        Square b = NOWHERE;
        if (!frontier_read_rectangle(setup, words, &a, &b, error))
            return false;
        for (int y = lesser(y_of(a), y_of(b)); y <= greater(y_of(a), y_of(b)); y++)
            for (int x = lesser(x_of(a), x_of(b)); x <= greater(x_of(a), x_of(b)); x++)
                paint_square(setup, square_at(x, y), paint, words->line);
    } while (words_left(words));
    return true;
}

bool frontier_read_board(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int width = 0;
    int height = 0;
    if (!read_number(words, "the board's width", 2, LONGEST_SIDE, &width, error) ||
        !read_number(words, "the board's height", 2, LONGEST_SIDE, &height, error))
        return false;
    if (setup->board_line)
        return refuse(error, "the board's size is already given, on line %d", setup->board_line);
    setup->width = width;
    setup->height = height;
    setup->board_line = words->line;
    return true;
}

bool frontier_read_grid(Scenario *scenario, Words *words, Error *error)
{
    const Grid *const grids[] = {&frontier_squares, &frontier_hexes};
    const char *const names[] = {grids[0]->name, grids[1]->name};
    int index = 0;
    if (!read_choice(words, "the grid", names, COUNT_OF(names), &index, error))
        return false;
    ((Setup *)scenario)->grid = *grids[index];
    return true;
}

bool frontier_read_terrain(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Word word;
    char name[NAME_SIZE];
    if (!read_word(words, "the terrain's name", &word, error))
        return false;
    if (!word_copy(word, name, sizeof name, true) || strchr(name, '/'))
        return refuse(error, "a terrain's name is one word of at most %d bytes, with no '/'", NAME_SIZE - 1);
    int terrain = frontier_find_terrain(setup, word);
    if (terrain >= 0 && terrain < FIRST_OWN_TERRAIN)
        return refuse(
            error, "'%s' is built in, and has its own statement: leave out 'terrain', or choose another name",
            name);
    if (terrain < 0 && setup->terrain_count == TERRAINS)
        return refuse(error, "a scenario may have at most %d terrains of its own",
                      TERRAINS - FIRST_OWN_TERRAIN);
    if (terrain < 0) {
        terrain = setup->terrain_count++;
        setup->terrain_names[terrain] = scenario_keep(scenario, word_of(name));
        setup->terrain_looks[terrain] = (uint8_t)greater(word_find(word, frontier_look_names, LOOKS), 0);
    }
    return !words_left(words) || read_squares(scenario, words, (Paint){.kind = 1 << terrain}, error);
}

bool frontier_read_hides(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int terrains = 0;
    if (!frontier_read_terrains(setup, words, &terrains, error))
        return false;
    if (terrains & (RIVER | HILL))
        return refuse(
            error,
            "only ground of your own can be made to hide: lay a 'terrain' over those %s, and name that",
            setup->grid.name);
    setup->hiding |= terrains;
    return true;
}

bool frontier_read_look(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    int terrains = 0, look = 0;
    if (!frontier_read_terrains(setup, words, &terrains, error) ||
        !read_choice(words, "a look", frontier_look_names, LOOKS, &look, error))
        return false;
    if (first_of((unsigned)terrains) < FIRST_OWN_TERRAIN)
        return refuse(error, "only ground of your own can be given a look");
    for (uint64_t set = (unsigned)terrains; set; set = rest_of(set))
        setup->terrain_looks[first_of(set)] = (uint8_t)look;
    return true;
}

bool frontier_read_hill(Scenario *scenario, Words *words, Error *error)
{
    Paint paint = {.sets_level = true};
    return read_number(words, "the hill's level", 0, HIGHEST_HILL, &paint.level, error) &&
           read_squares(scenario, words, paint, error);
}

bool frontier_read_wood(Scenario *scenario, Words *words, Error *error)
{
    return read_squares(scenario, words, (Paint){.kind = WOOD}, error);
}

bool frontier_read_town(Scenario *scenario, Words *words, Error *error)
{
    return read_squares(scenario, words, (Paint){.kind = TOWN}, error);
}

bool frontier_read_river(Scenario *scenario, Words *words, Error *error)
{
    return read_squares(scenario, words, (Paint){.kind = RIVER}, error);
}

bool frontier_read_blocked(Scenario *scenario, Words *words, Error *error)
{
    return read_squares(scenario, words, (Paint){.kind = BLOCKED}, error);
}

bool frontier_read_deploy(Scenario *scenario, Words *words, Error *error)
{
    int side = RED;
    if (!read_side(words, &side, error))
        return false;
    ((Setup *)scenario)->forces[side].deploys = true;
    return read_squares(scenario, words, (Paint){.kind = DEPLOY_ZONE << side}, error);
}

bool frontier_read_exit(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Exit way = {.troop = ANY_TROOP};
    if (!read_side(words, &way.side, error) ||
        !(words_accept(words, "any") || frontier_read_troop(setup, words, &way.troop, error)) ||
        !read_number(words, "the points for leaving", 0, MOST_BATTLE_POINTS, &way.points, error))
        return false;
    if (setup->exit_count == MOST_EXITS)
        return refuse(error, "a scenario may have at most %d exit statements", MOST_EXITS);
    Paint paint = {.exits = (uint16_t)(1U << setup->exit_count)};
    setup->exits[setup->exit_count++] = way;
    return read_squares(scenario, words, paint, error);
}

static bool read_edges(Setup *setup, Words *words, EdgeKind line, bool present, Error *error)
{
    do {
        Word word;
        Word first;
        Word second;
        Square a = NOWHERE;
        Square b = NOWHERE;
        if (!read_word(words, ON_GRID(setup, "two side-by-side squares, such as b2/b3"), &word, error))
            return false;
        if (!frontier_split(word, '/', &first, &second) || !first.length || !second.length)
            return refuse(error, "'%.*s' is not a grid line: name the %s on either side, as in b2/b3",
                          WORD(word), setup->grid.name);
        if (!frontier_word_square(setup, first, &a, error) || !frontier_word_square(setup, second, &b, error))
            return false;
        if (distance(setup, a, b) != 1)
            return refuse(error, "%s and %s are not side by side, so no grid line lies between them",
                          SQUARE(a), SQUARE(b));
        draw_line(setup, line, a, frontier_facing_toward(setup, a, b), present);
    } while (words_left(words));
    return true;
}

bool frontier_read_river_line(Scenario *scenario, Words *words, Error *error)
{
    return read_edges((Setup *)scenario, words, LINE_RIVER, true, error);
}

bool frontier_read_wall(Scenario *scenario, Words *words, Error *error)
{
    return read_edges((Setup *)scenario, words, LINE_WALL, true, error);
}

bool frontier_read_road(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Square at = NOWHERE;
    if (!frontier_read_square(setup, words, "the square where the road starts", &at, error))
        return false;
    do {
        Square to = NOWHERE;
        if (!frontier_read_square(setup, words, "the road's next square", &to, error))
            return false;
        if (to == at)
            return refuse(error, "the road's leg from %s to %s goes nowhere", SQUARE(at), SQUARE(to));
        int facing = frontier_facing_toward(setup, at, to);
        if (halves_ahead(setup, at, facing, to) != 2 * distance(setup, at, to))
            return refuse(error, "the road's leg from %s to %s is not %s; turn it at %s", SQUARE(at),
                          SQUARE(to), setup->grid.straight, SQUARE(frontier_corner(setup, at, to)));
        for (; at != to; at = beside(setup, at, facing))
            draw_line(setup, LINE_ROAD, at, facing, true);
    } while (words_left(words));
    return true;
}

bool frontier_read_clear(Scenario *scenario, Words *words, Error *error)
{
    static const char *const lines[EDGE_KINDS] = {"road", "wall", "river-line"};
    Setup *setup = (Setup *)scenario;
    Paint paint = {.erased = BLOCKED};
    int line = word_find(words_peek(words), lines, EDGE_KINDS);
    if (line >= 0) {
        words_take_as(words, lines[line]);
        Word next = words_peek(words);
        return memchr(next.text, '/', (size_t)next.length)
                   ? read_edges(setup, words, (EdgeKind)line, false, error)
                   : read_squares(scenario, words, (Paint){.erased_lines = 1 << line}, error);
    }
    if (!words_accept(words, "blocked") && !frontier_read_terrains(setup, words, &paint.erased, error))
        return false;
    paint.sets_level = paint.erased & HILL;
    return read_squares(scenario, words, paint, error);
}

bool frontier_read_label(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Square square = NOWHERE;
    Word text;
    if (!frontier_read_square(setup, words, "the square to label", &square, error) ||
        !read_text(words, "the place's name", &text, error))
        return false;
    setup->labels[square] = scenario_keep(scenario, text);
    return true;
}

bool frontier_read_objective(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    Objective objective = {.holder = NOBODY};
    if (!frontier_read_square(setup, words, "the objective's square", &objective.square, error) ||
        !read_number(words, "the objective's points", 1, MOST_BATTLE_POINTS, &objective.points, error) ||
        (words_left(words) && !read_side(words, &objective.holder, error)))
        return false;
    Ground *ground = &setup->ground[objective.square];
    if (!ground->objective) {
        if (setup->objective_count == MOST_OBJECTIVES)
            return refuse(error, "a scenario may have at most %d objectives", MOST_OBJECTIVES);
        ground->objective = (uint8_t)++setup->objective_count;
    }
    setup->objectives[ground->objective - 1] = objective;
    return true;
}
