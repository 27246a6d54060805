/* The board for a terminal. Each square is five columns wide, with room between squares for what runs along
   the grid lines. Colour only repeats what the characters say. */
#include "games/frontier/rules/victory.h"
#include "games/frontier/show/show.h"

typedef struct Canvas {
    const Setup *setup;
    const Position *position;
    bool colour;
    Text *out;
} Canvas;

enum { EAST = 1, SOUTH = 2 };

static const char *const side_inks[] = {"1;97;41", "1;97;44"};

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
    return (side == RED ? "ICMGLW" : "icmglw")[troop->class];
}

static void draw_piece(const Canvas *canvas, int id)
{
    const Piece *piece = &canvas->position->pieces[id];
    char text[] = {letter_of(&canvas->setup->troops[piece->troop], side_of(id)), "^>v<"[piece->facing], '\0'};
    paint(canvas, side_inks[side_of(id)], text);
}

static void draw_terrain(const Canvas *canvas, Square square)
{
    const Setup *setup = canvas->setup;
    if (ground_is(setup, square, TOWN))
        paint(canvas, "35", "#");
    else if (ground_is(setup, square, WOOD))
        paint(canvas, "32", "&");
    else if (ground_is(setup, square, RIVER))
        paint(canvas, "36", "~");
    else
        text_add_char(canvas->out, ' ');
}

/* A hit, an objective, or where the mission lets pieces be set or leave. */
static void draw_mark(const Canvas *canvas, Square square)
{
    const Position *position = canvas->position;
    const Ground *ground = &canvas->setup->ground[square];
    int id = piece_at(position, square);
    if (id != NO_PIECE && (position->hit[side_of(id)] & slot_bit(id)))
        paint(canvas, "1;33", "!");
    else if (ground->objective)
        paint(canvas, (const char *[]){"1;33", "1;31", "1;34"}[position->holder[ground->objective - 1] + 1],
              "*");
    else if (position->phase == PHASE_DEPLOY && position->common.mover != NOBODY &&
             (ground->kind & DEPLOY_ZONE << position->common.mover))
        paint(canvas, "2", "'");
    else
        paint(canvas, "1", ground->exits ? "x" : " ");
}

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

static void draw_east_side(const Canvas *canvas, const Ground *ground)
{
    bool wall = has(ground->walls, EAST);
    bool river = has(ground->river_lines, EAST);
    if (has(ground->roads, EAST))
        paint(canvas, river ? "36" : "2", wall || river ? "=" : "-");
    else if (river)
        paint(canvas, "36", wall ? "$" : "(");
    else
        paint(canvas, "1", wall ? "|" : " ");
}

static void draw_south_side(const Canvas *canvas, const Ground *ground)
{
    bool wall = has(ground->walls, SOUTH);
    bool river = has(ground->river_lines, SOUTH);
    const char *line = river ? "~~~~~" : "     ";
    char text[6];
    memcpy(text, wall ? (river ? "_~_~_" : "_____") : line, sizeof text);
    if (has(ground->roads, SOUTH))
        text[2] = wall || river ? 'H' : ':';
    paint(canvas, river ? "36" : wall ? "1" : "2", text);
    text_add_char(canvas->out, ' ');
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
    text_add(canvas->out, "   ");
    for (int x = 0; x < canvas->setup->width; x++)
        text_printf(canvas->out, "  %c   ", 'a' + x);
    end_line(canvas);
}

/* The line below a row is left out if nothing but roads would be in it. */
static void draw_row(const Canvas *canvas, int y)
{
    const Ground *row = &canvas->setup->ground[square_at(0, y)];
    bool lined = false;
    text_printf(canvas->out, "%2d ", y + 1);
    for (int x = 0; x < canvas->setup->width; x++) {
        draw_square(canvas, square_at(x, y));
        draw_east_side(canvas, &row[x]);
        lined |= has(row[x].walls | row[x].river_lines, SOUTH);
    }
    text_printf(canvas->out, "%d\n", y + 1);
    if (!lined)
        return;
    text_add(canvas->out, "   ");
    for (int x = 0; x < canvas->setup->width; x++)
        draw_south_side(canvas, &row[x]);
    end_line(canvas);
}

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
        "^>v< facing",
        all.level ? "1-9 height" : NULL,
        all.kind & WOOD ? "& wood" : NULL,
        all.kind & TOWN ? "# town" : NULL,
        all.river_lines || (all.kind & RIVER) ? "~ ( river" : NULL,
        all.walls ? "_ | wall" : NULL,
        all.roads ? "+ road" : NULL,
        all.roads && (all.walls || all.river_lines) ? "H or = bridge, gate" : NULL,
        all.kind & BLOCKED ? "/ blocked" : NULL,
        setup->objective_count ? "* objective" : NULL,
        setup->exit_count ? "x exit" : NULL,
        canvas->position->phase == PHASE_DEPLOY ? "' deployment" : NULL,
        canvas->position->hit[RED] | canvas->position->hit[BLUE] ? "! hit" : NULL,
    };
    size_t column = 0;
    for (int i = 0; i < COUNT_OF(items); i++)
        if (items[i])
            add_item(canvas, items[i], &column);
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

static void draw_side(const Canvas *canvas, int side)
{
    const Setup *setup = canvas->setup;
    const Position *position = canvas->position;
    int score = frontier_score(&setup->common, &position->common, side);
    int pieces = pieces_left(position, side);
    paint(canvas, side_inks[side], SIDE(side));
    text_printf(canvas->out, ": %d point%s, %d piece%s", score, plural(score), pieces, plural(pieces));
    if (position->waiting[side])
        text_printf(canvas->out, " (%d to come)", size_of(position->waiting[side]));
    if (position->left[side])
        text_printf(canvas->out, " (%d off the board)", size_of(position->left[side]));
    if (setup->forces[side].break_at)
        text_printf(canvas->out, ", broken at %d", setup->forces[side].break_at);
    end_line(canvas);
    draw_troops(canvas, side);
}

static void draw_objectives(const Canvas *canvas)
{
    const Setup *setup = canvas->setup;
    for (int i = 0; i < setup->objective_count; i++) {
        const Objective *objective = &setup->objectives[i];
        int holder = canvas->position->holder[i];
        text_printf(canvas->out, "* %s: %d point%s, held by %s\n", PLACE(objective->square),
                    objective->points, plural(objective->points), holder == NOBODY ? "nobody" : SIDE(holder));
    }
}

void frontier_draw(const Scenario *scenario, const State *state, bool colour, Text *out)
{
    Canvas canvas = {setup_of(scenario), position_of(state), colour, out};
    draw_letters(&canvas);
    for (int y = canvas.setup->height - 1; y >= 0; y--)
        draw_row(&canvas, y);
    draw_letters(&canvas);
    draw_key(&canvas);
    draw_side(&canvas, RED);
    draw_side(&canvas, BLUE);
    draw_objectives(&canvas);
}
