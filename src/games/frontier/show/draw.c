/* The board for a terminal. Each square or hex is five columns wide, with room between them for what runs
   along the grid lines. Colour only repeats what the characters say. */
#include "core/army/terminal.h"
#include "core/incidents/show.h"
#include "games/frontier/rules/victory.h"
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

typedef struct Canvas Canvas;

/* How one grid is drawn. */
typedef struct GridStyle {
    void (*draw_board)(const Canvas *canvas);
    const char *arrows[MOST_FACINGS];
    const char *indent, *facing_key, *wall_key;
} GridStyle;

struct Canvas {
    const Setup *setup;
    const Position *position;
    const GridStyle *style;
    bool colour;
    Text *out;
};

static Phrase side_ink(const Canvas *canvas, int side)
{
    return army_ink(&canvas->setup->common, side, side == RED ? "1;97;41" : "1;97;44");
}

static void paint(const Canvas *canvas, const char *ink, const char *text)
{
    if (canvas->colour && ink)
        text_printf(canvas->out, "\033[%sm%s\033[0m", ink, text);
    else
        text_add(canvas->out, text);
}

/* Red's letters are capitals. */
static char letter_of(const Troop *troop, int side)
{
    return (side == RED ? "ICMGLWB" : "icmglwb")[troop->blind ? CLASSES : troop->class];
}

static void draw_piece(const Canvas *canvas, int id)
{
    const Piece *piece = &canvas->position->pieces[id];
    char letter = letter_of(&canvas->setup->troops[piece->troop], side_of(id));
    paint(canvas, side_ink(canvas, side_of(id)).text,
          phrase_of("%c%s", letter, canvas->style->arrows[piece->facing]).text);
}

/* The signs for the scenario's own kinds of ground, in their order. */
static const char own_signs[TERRAINS - FIRST_OWN_TERRAIN + 1] = "%\";[,@?]";

static bool shows_strength(const Setup *setup)
{
    bool fielded[MOST_TROOPS] = {false};
    frontier_fielded_troops(setup, fielded);
    for (int troop = 0; troop < setup->troop_count; troop++)
        if (fielded[troop] && setup->troops[troop].strength > 1)
            return true;
    return false;
}

/* The line under a square. A piece's strength takes the place of its last two characters. */
static void draw_foot(const Canvas *canvas, Square square, const char *ink, const char *line)
{
    int id = piece_at(canvas->position, square);
    if (id == NO_PIECE || !shows_strength(canvas->setup)) {
        paint(canvas, ink, line);
        return;
    }
    Phrase strength = phrase_of("%d", canvas->position->strengths[id]);
    paint(canvas, ink, phrase_of("%.*s", (int)strlen(line) - 2, line).text);
    paint(canvas, side_ink(canvas, side_of(id)).text, strength.text);
    paint(canvas, ink, line + strlen(line) - 2 + strlen(strength.text));
}

static void draw_terrain(const Canvas *canvas, Square square)
{
    const Setup *setup = canvas->setup;
    unsigned own = (unsigned)(setup->ground[square].kind & ANY_TERRAIN) >> FIRST_OWN_TERRAIN;
    if (ground_is(setup, square, TOWN))
        paint(canvas, "35", "#");
    else if (ground_is(setup, square, WOOD))
        paint(canvas, "32", "&");
    else if (ground_is(setup, square, RIVER))
        paint(canvas, "36", "~");
    else if (own)
        paint(canvas, "33", (char[]){own_signs[first_of(own)], '\0'});
    else
        text_add_char(canvas->out, ' ');
}

/* A hit, a pin, an objective, or where the mission lets pieces be set or leave. */
static void draw_mark(const Canvas *canvas, Square square)
{
    const Position *position = canvas->position;
    const Ground *ground = &canvas->setup->ground[square];
    int id = piece_at(position, square);
    if (id != NO_PIECE && (position->hit[side_of(id)] & slot_bit(id)))
        paint(canvas, "1;33", "!");
    else if (id != NO_PIECE && (position->pinned[side_of(id)] & slot_bit(id)))
        paint(canvas, "1;33", "p");
    else if (ground->objective)
        paint(canvas, (const char *[]){"1;33", "1;31", "1;34"}[position->holder[ground->objective - 1] + 1],
              "*");
    else if (position->phase == PHASE_DEPLOY && position->common.mover != NOBODY &&
             (ground->kind & DEPLOY_ZONE << position->common.mover))
        paint(canvas, "2", "'");
    else
        paint(canvas, "1", ground->exits ? "x" : " ");
}

static void end_line(const Canvas *canvas)
{
    Text *out = canvas->out;
    while (out && out->length && out->data[out->length - 1] == ' ')
        text_cut(out, out->length - 1);
    text_add_char(out, '\n');
}

static void draw_letters(const Canvas *canvas)
{
    text_add(canvas->out, canvas->style->indent);
    for (int x = 0; x < canvas->setup->width; x++)
        text_printf(canvas->out, "  %c   ", 'a' + x);
    end_line(canvas);
}

/* A side that takes one character. `bare` stands for one with nothing on it. */
static void draw_short_side(const Canvas *canvas, const Ground *ground, int facing, const char *bare)
{
    bool wall = has(ground->walls, facing);
    bool river = has(ground->river_lines, facing);
    if (has(ground->roads, facing))
        paint(canvas, river ? "36" : "2", wall || river ? "=" : "-");
    else if (river)
        paint(canvas, "36", wall ? "$" : "(");
    else
        paint(canvas, wall ? "1" : "2", wall ? "|" : bare);
}

/* ---- Squares ---- */

enum { EAST = 1, SOUTH = 2 };

static void draw_square(const Canvas *canvas, Square square)
{
    const Ground *ground = &canvas->setup->ground[square];
    if (ground->kind & BLOCKED) {
        paint(canvas, "2", "/////");
        return;
    }
    paint(canvas, "33", (char[]){ground->level ? (char)('0' + ground->level) : ' ', '\0'});
    draw_terrain(canvas, square);
    if (occupied(canvas->position, square))
        draw_piece(canvas, piece_at(canvas->position, square));
    else
        paint(canvas, "2", ground->roads ? "+ " : ". ");
    draw_mark(canvas, square);
}

static void draw_south_side(const Canvas *canvas, Square square)
{
    const Ground *ground = &canvas->setup->ground[square];
    bool wall = has(ground->walls, SOUTH);
    bool river = has(ground->river_lines, SOUTH);
    const char *line = river ? "~~~~~" : "     ";
    char text[6];
    memcpy(text, wall ? (river ? "_~_~_" : "_____") : line, sizeof text);
    if (has(ground->roads, SOUTH))
        text[2] = wall || river ? 'H' : ':';
    draw_foot(canvas, square, river ? "36" : wall ? "1" : "2", text);
    text_add_char(canvas->out, ' ');
}

/* The line below a row is left out if nothing but roads would be in it. */
static void draw_row(const Canvas *canvas, int y)
{
    const Ground *row = &canvas->setup->ground[square_at(0, y)];
    bool lined = shows_strength(canvas->setup);
    text_printf(canvas->out, "%2d ", y + 1);
    for (int x = 0; x < canvas->setup->width; x++) {
        draw_square(canvas, square_at(x, y));
        draw_short_side(canvas, &row[x], EAST, " ");
        lined |= has(row[x].walls | row[x].river_lines, SOUTH);
    }
    text_printf(canvas->out, "%d\n", y + 1);
    if (!lined)
        return;
    text_add(canvas->out, "   ");
    for (int x = 0; x < canvas->setup->width; x++)
        draw_south_side(canvas, square_at(x, y));
    end_line(canvas);
}

static void draw_squares(const Canvas *canvas)
{
    for (int y = canvas->setup->height - 1; y >= 0; y--)
        draw_row(canvas, y);
}

/* ---- Hexes. Each takes two lines: what stands in it, and then its height on its southern side ---- */

enum { HEX_NORTHEAST = 1, HEX_SOUTHEAST, HEX_SOUTH, HEX_SOUTHWEST, HEX_NORTHWEST };

static void draw_hex_top(const Canvas *canvas, Square hex)
{
    if (ground_is(canvas->setup, hex, BLOCKED)) {
        paint(canvas, "2", "/////");
        return;
    }
    draw_terrain(canvas, hex);
    if (occupied(canvas->position, hex))
        draw_piece(canvas, piece_at(canvas->position, hex));
    else
        paint(canvas, "2", canvas->setup->ground[hex].roads ? " + " : "   ");
    draw_mark(canvas, hex);
}

static void draw_hex_foot(const Canvas *canvas, Square hex)
{
    const Ground *ground = &canvas->setup->ground[hex];
    bool wall = has(ground->walls, HEX_SOUTH);
    bool river = has(ground->river_lines, HEX_SOUTH);
    char text[6] = "";
    memset(text, "_|~$"[wall + 2 * river], 5);
    if (has(ground->roads, HEX_SOUTH))
        text[2] = wall || river ? 'H' : ':';
    if (ground->level)
        paint(canvas, "33", (char[]){(char)('0' + ground->level), '\0'});
    draw_foot(canvas, hex, river ? "36" : wall ? "1" : "2", text + (ground->level > 0));
}

/* The hex of that column through which a line of text runs, or NOWHERE. Lines count up from the foot of a1.
 */
static Square hex_on_line(const Setup *setup, int x, int line)
{
    int half = line - (x & 1);
    return half >= 0 && on_board(setup, x, half / 2) ? square_at(x, half / 2) : NOWHERE;
}

static void draw_hex_line(const Canvas *canvas, int line)
{
    const Setup *setup = canvas->setup;
    bool numbered = line % 2 && hex_on_line(setup, 0, line) != NOWHERE;
    text_printf(canvas->out, "%2s ", numbered ? phrase_of("%d", line / 2 + 1).text : "");
    for (int x = 0; x <= setup->width; x++) {
        Square hex = hex_on_line(setup, x, line), west = hex_on_line(setup, x - 1, line);
        bool top = (line + x) % 2;
        const char *slope = top ? "/" : "\\";
        if (hex != NOWHERE)
            draw_short_side(canvas, &setup->ground[hex], top ? HEX_NORTHWEST : HEX_SOUTHWEST, slope);
        else if (west != NOWHERE)
            draw_short_side(canvas, &setup->ground[west], top ? HEX_SOUTHEAST : HEX_NORTHEAST, slope);
        else
            text_add_char(canvas->out, ' ');
        if (hex != NOWHERE)
            (top ? draw_hex_top : draw_hex_foot)(canvas, hex);
        else if (hex_on_line(setup, x, line - 1) != NOWHERE)
            paint(canvas, "2", "_____");
        else if (x < setup->width)
            text_add(canvas->out, "     ");
        else if (west != NOWHERE && !top)
            text_printf(canvas->out, " %d", y_of(west) + 1);
    }
    end_line(canvas);
}

static void draw_hexes(const Canvas *canvas)
{
    for (int line = 2 * canvas->setup->height + 1; line >= 0; line--)
        draw_hex_line(canvas, line);
}

static const GridStyle grid_styles[] = {
    {draw_squares, {"^", ">", "v", "<"}, "   ", "^>v< facing", "_ | wall"},
    {draw_hexes, {"^ ", "^>", "v>", "v ", "<v", "<^"}, "    ", "^ ^> v> v <v <^ facing", "| wall"},
};

/* ---- Below the board ---- */

/* Adds to a line of items, and starts a new one rather than pass 79 columns. */
static void add_item(const Canvas *canvas, const char *item, size_t *column)
{
    if (*column && *column + 2 + text_width(item) > 79) {
        text_add_char(canvas->out, '\n');
        *column = 0;
    }
    text_printf(canvas->out, "  %s", item);
    *column += 2 + text_width(item);
}

/* Names only the signs that this board uses. */
static void draw_key(const Canvas *canvas)
{
    const Setup *setup = canvas->setup;
    Ground all = {0};
    for (int n = 0; n < square_count(setup); n++) {
        const Ground *ground = &setup->ground[nth_square(setup, n)];
        all.kind |= ground->kind;
        all.level |= ground->level;
        all.roads |= ground->roads;
        all.walls |= ground->walls;
        all.river_lines |= ground->river_lines;
    }
    const char *items[] = {
        canvas->style->facing_key,
        all.level ? "1-9 height" : NULL,
        all.kind & WOOD ? "& wood" : NULL,
        all.kind & TOWN ? "# town" : NULL,
        all.river_lines || (all.kind & RIVER) ? "~ ( river" : NULL,
        all.walls ? canvas->style->wall_key : NULL,
        all.roads ? "+ road" : NULL,
        all.roads && (all.walls || all.river_lines) ? "H or = bridge, gate" : NULL,
        all.kind & BLOCKED ? "/ blocked" : NULL,
        setup->objective_count ? "* objective" : NULL,
        setup->exit_count ? "x exit" : NULL,
        canvas->position->phase == PHASE_DEPLOY ? "' deployment" : NULL,
        canvas->position->hit[RED] | canvas->position->hit[BLUE] ? "! hit" : NULL,
        canvas->position->pinned[RED] | canvas->position->pinned[BLUE] ? "p pinned" : NULL,
        shows_strength(setup) ? "strength is under each piece" : NULL,
    };
    size_t column = 0;
    for (int i = 0; i < COUNT_OF(items); i++)
        if (items[i])
            add_item(canvas, items[i], &column);
    for (int terrain = FIRST_OWN_TERRAIN; terrain < setup->terrain_count; terrain++)
        if (has(all.kind, terrain))
            add_item(canvas,
                     phrase_of("%c %s", own_signs[terrain - FIRST_OWN_TERRAIN], setup->terrain_names[terrain])
                         .text,
                     &column);
    end_line(canvas);
}

/* Each troop type on the board, with its letter and the squares that it holds. */
static void draw_troops(const Canvas *canvas, int side)
{
    const Position *position = canvas->position;
    size_t column = 0;
    for (Slots rest = position->standing[side]; rest;) {
        const Troop *troop = troop_of(canvas->setup, position, first_id(side, rest));
        Phrase item = phrase_of("%c %s:", letter_of(troop, side), frontier_troop_phrase(troop).text);
        for (Slots set = rest; set; set = rest_of(set)) {
            int id = first_id(side, set);
            if (troop_of(canvas->setup, position, id) != troop)
                continue;
            rest &= ~slot_bit(id);
            if (strlen(item.text) > 70) {
                add_item(canvas, item.text, &column);
                item.text[1] = '\0';
            }
            item = phrase_of("%s %s", item.text, SQUARE(position->pieces[id].square));
        }
        add_item(canvas, item.text, &column);
    }
    if (column)
        end_line(canvas);
}

/* How near the side is to exhaustion, and how many of its pieces may act. */
static void draw_house_rules(const Canvas *canvas, int side)
{
    const Position *position = canvas->position;
    Attrition attrition = frontier_seen_attrition(canvas->setup, position, side);
    DicedNumber activations = canvas->setup->forces[side].activations;
    size_t column = 0;
    if (position->exhausted[side])
        add_item(canvas, "exhausted: no more attacks", &column);
    else if (attrition.limit)
        add_item(canvas,
                 phrase_of("strength lost: %d of %d, exhausted at %d", attrition.lost, attrition.began,
                           attrition.limit)
                     .text,
                 &column);
    if ((activations.dice || activations.plus) && position->phase == PHASE_MOVE &&
        position->common.mover == side)
        add_item(canvas, phrase_of("activations left: %d", position->activations).text, &column);
    else if (activations.dice || activations.plus)
        add_item(canvas, phrase_of("activations: %s a turn", diced_number_phrase(activations).text).text,
                 &column);
    if (column)
        end_line(canvas);
}

static void draw_side(const Canvas *canvas, int side)
{
    const Setup *setup = canvas->setup;
    const Position *position = canvas->position;
    int score = frontier_score(&setup->common, &position->common, side);
    /* Both players may be looking, so surprises are left out until the end. */
    int unseen = position->common.actor == NOBODY ? 0 : size_of(frontier_unseen(setup, position, side));
    int pieces = pieces_left(position, side) - unseen, to_come = size_of(position->waiting[side]) - unseen;
    paint(canvas, side_ink(canvas, side).text, SIDE(side));
    text_printf(canvas->out, ": %d point%s, %d piece%s", score, plural(score), pieces, plural(pieces));
    if (to_come)
        text_printf(canvas->out, " (%d to come)", to_come);
    if (position->left[side])
        text_printf(canvas->out, " (%d off the board)", size_of(position->left[side]));
    if (setup->forces[side].break_at)
        text_printf(canvas->out, ", broken at %d", setup->forces[side].break_at);
    end_line(canvas);
    draw_house_rules(canvas, side);
    draw_troops(canvas, side);
}

static void draw_objectives(const Canvas *canvas)
{
    const Setup *setup = canvas->setup;
    for (int i = 0; i < setup->objective_count; i++) {
        const Objective *objective = &setup->objectives[i];
        int holder = canvas->position->holder[i];
        text_printf(canvas->out, "* %s: %d point%s%s, held by %s\n", PLACE(objective->square),
                    objective->points, plural(objective->points),
                    objective->earns ? phrase_of(" and %d each sequence", objective->earns).text : "",
                    holder == NOBODY ? "nobody" : SIDE(holder));
    }
}

void frontier_draw(const Scenario *scenario, const State *state, bool colour, Text *out)
{
    const Setup *setup = setup_of(scenario);
    Canvas canvas = {setup, position_of(state), &grid_styles[setup->grid.hexes], colour, out};
    draw_letters(&canvas);
    canvas.style->draw_board(&canvas);
    draw_letters(&canvas);
    draw_key(&canvas);
    draw_side(&canvas, RED);
    draw_side(&canvas, BLUE);
    draw_objectives(&canvas);
    frontier_draw_blinds(setup, canvas.position, out);
    incidents_draw(&setup->common, state, out);
}
