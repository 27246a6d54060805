/* Blinds, as data and in words. */
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

static WordedTable table_of(const Setup *setup, const Position *position, int troop)
{
    WordedTable table = {.die = frontier_blind_odds(setup, position, troop)};
    for (int row = 0; row < table.die.count; row++)
        table.results[row] = frontier_revealed_phrase(setup, table.die.rows[row].result);
    return table;
}

static Phrase spotting_phrase(const Setup *setup, const Blind *blind)
{
    Phrase phrase = phrase_of("It is revealed by an enemy within %d %s", blind->nearness,
                              blind->nearness == 1 ? setup->grid.cell : setup->grid.name);
    if (blind->sight > blind->nearness)
        phrase_add(&phrase, ", or by one within %d that has a clear sight of it", blind->sight);
    phrase_add(&phrase, ".");
    return phrase;
}

static void write_blind(const Setup *setup, int troop, Text *out)
{
    const Troop *type = &setup->troops[troop];
    const Blind *blind = blind_of(setup, type);
    text_printf(out, "A %s moves %d, as %s. %s", frontier_troop_phrase(type).text, type->move,
                frontier_troop_phrase(&setup->troops[blind->model]).text, spotting_phrase(setup, blind).text);
    for (int i = 0; blind->once && i < blind->card_count; i++)
        text_printf(out, "%s%s%s", i ? list_joint(i, blind->card_count) : " Between them, these blinds hide ",
                    frontier_revealed_phrase(setup, blind->cards[i]).text,
                    i + 1 < blind->card_count ? "" : ".");
}

static void put_blind(Json *json, const Setup *setup, const Position *position, int troop)
{
    const Blind *blind = blind_of(setup, &setup->troops[troop]);
    WordedTable table = table_of(setup, position, troop);
    Text text = {0};
    write_blind(setup, troop, &text);
    put_object(json, NULL);
    put_string(json, "name", setup->troops[troop].name);
    put_int(json, "line", blind->line);
    put_string(json, "movesAs", setup->troops[blind->model].name);
    put_int(json, "near", blind->nearness);
    put_int(json, "sight", blind->sight);
    put_bool(json, "once", blind->once);
    put_array(json, "results");
    for (uint64_t set = frontier_cards_left(setup, position, troop); set; set = rest_of(set))
        put_string(json, NULL, frontier_revealed_word(setup, blind->cards[first_of(set)]));
    put_close(json);
    frontier_put_table(json, "rows", &table);
    put_string(json, "spotting", spotting_phrase(setup, blind).text);
    put_text(json, "text", &text);
    put_close(json);
}

void frontier_put_blinds(Json *json, const Setup *setup, const Position *position)
{
    put_array(json, "blinds");
    for (int troop = real_troops(setup); troop < setup->troop_count; troop++)
        put_blind(json, setup, position, troop);
    put_close(json);
}

/* ---- In play ---- */

void frontier_prompt_blind(const Setup *setup, const Position *position, Text *out)
{
    const Piece *piece = &position->pieces[position->subject];
    WordedTable table = table_of(setup, position, piece->troop);
    text_printf(out, "Roll for %s at %s: ", PIECE(position->subject), SQUARE(piece->square));
    frontier_write_table(&table, out);
    text_add(out, ".");
}

void frontier_tell_spot(const Setup *setup, const Position *position, int id, int spotter, Events *events)
{
    Square square = position->pieces[id].square;
    Square from = spotter == NO_PIECE ? NOWHERE : position->pieces[spotter].square;
    Json *json = spotter == NO_PIECE
                     ? event_begin(events, "spot", side_of(id), "%s chose to reveal the blind at %s.",
                                   SIDE(side_of(id)), PLACE(square))
                     : event_begin(events, "spot", side_of(id), "%s at %s spotted %s at %s.", PIECE(spotter),
                                   SQUARE(from), PIECE(id), PLACE(square));
    frontier_put_piece(json, "piece", setup, position, id, position->pieces[id]);
    frontier_put_square(json, "from", setup, from);
    event_end(events);
}

void frontier_tell_reveal(const Setup *setup, const Position *position, const uint8_t *faces, Events *events)
{
    int id = position->subject;
    Piece piece = position->pieces[id];
    WordedTable table = table_of(setup, position, piece.troop);
    int row = faces ? die_table_row(&table.die, faces[0]) : 0;
    int face = faces ? faces[0] : 0;
    Json *json =
        row < 0 ? event_begin(events, "reveal", side_of(id), "A %d for the blind at %s must be thrown again.",
                              face, SQUARE(piece.square))
                : event_begin(events, "reveal", side_of(id), "%s at %s turned out to be %s%s.", PIECE(id),
                              SQUARE(piece.square), table.results[row].text,
                              faces ? phrase_of(", on a %d", face).text : "");
    frontier_put_piece(json, "blind", setup, position, id, piece);
    if (row >= 0 && table.die.rows[row].result != NO_TROOP)
        frontier_put_piece(json, "found", setup, position, id,
                           (Piece){piece.square, piece.facing, (uint8_t)table.die.rows[row].result});
    else
        put_string(json, "found", NULL);
    put_int(json, "face", face);
    put_bool(json, "again", row < 0);
    frontier_put_table(json, "rows", &table);
    event_end(events);
}

void frontier_draw_blinds(const Setup *setup, const Position *position, Text *out)
{
    bool present[MOST_TROOPS] = {false};
    for (int side = RED; side <= BLUE; side++)
        for (Slots set = position->blinds[side] & position->standing[side]; set; set = rest_of(set))
            present[position->pieces[first_id(side, set)].troop] = true;
    for (int troop = real_troops(setup); troop < setup->troop_count; troop++) {
        if (!present[troop])
            continue;
        WordedTable table = table_of(setup, position, troop);
        text_printf(out, "A %s is, by a die: ", frontier_troop_phrase(&setup->troops[troop]).text);
        frontier_write_table(&table, out);
        text_add_char(out, '\n');
    }
}

/* ---- The sheet ---- */

void sheet_blinds(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    if (!setup->blind_count)
        return;
    sheet_section(sheet, "Blinds");
    sheet_say(
        sheet, SURPRISES,
        "A blind is a marker that moves like a piece. It never fights, holds an objective or leaves, and "
        "no shot harms it. For breaking, it counts as a piece until it turns out to be nothing.");
    sheet_say(
        sheet, SURPRISES,
        "Look for spotted blinds, the mover's first, before each choice of a shot, a move or a battle. A "
        "clear sight is a real piece's, in any direction, with no cover or hindrance that would make a "
        "gun's fire indirect. The owner may also reveal a blind at any time in its movement.");
    sheet_say(
        sheet, SURPRISES,
        "Roll for a revealed blind, and put what it is in its place, with the same facing. The piece may "
        "do whatever is left of the blind's turn.");
    for (int troop = real_troops(setup); troop < setup->troop_count; troop++) {
        Text text = {0};
        WordedTable table = table_of(setup, NULL, troop);
        write_blind(setup, troop, &text);
        sheet_say(
            sheet, SURPRISES, "%s%s", text_string(&text),
            blind_of(setup, &setup->troops[troop])->once
                ? " The table is for the first. Strike out each result as it comes, share the die evenly "
                  "among the rest, and roll a spare face again."
                : "");
        text_free(&text);
        sheet_die_table(sheet, phrase_of("A %s is", frontier_troop_phrase(&setup->troops[troop]).text).text,
                        &table);
    }
    sheet_end(sheet);
}
