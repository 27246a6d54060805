/* Columns and their waves, as data and in words. No sentence of the game's names one that is a surprise. */
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

static Phrase column_phrase(const Setup *setup, const Column *column)
{
    return frontier_owned_phrase(setup, column->side, frontier_name_phrase(column->name).text);
}

/* "a1 or a2, facing north". */
static Phrase entry_phrase(const Setup *setup, const EntryPoint *entry)
{
    Phrase phrase = {""};
    for (int i = 0; i < entry->count; i++)
        phrase_add(&phrase, "%s%s",
                   i == 0                 ? ""
                   : i + 1 < entry->count ? ", "
                                          : " or ",
                   SQUARE(entry->squares[i]));
    phrase_add(&phrase, ", facing %s", facing_name(setup, entry->facing));
    return phrase;
}

static WordedTable entry_table(const Setup *setup, const Column *column)
{
    WordedTable table = {.die = frontier_entry_table(column)};
    for (int i = 0; i < column->entry_count; i++)
        table.results[i] = entry_phrase(setup, &column->entries[i]);
    return table;
}

static Phrase needs_phrase(int needs)
{
    return phrase_of("a %d%s", needs, needs < FACES ? " or more" : "");
}

/* ---- Data ---- */

static void put_entries(Json *json, const Setup *setup, const EntryPoint *entries, int count)
{
    put_array(json, "entries");
    for (const EntryPoint *entry = entries; entry < entries + count; entry++) {
        put_object(json, NULL);
        frontier_put_faces(json, "faces", entry->faces);
        put_string(json, "scores", frontier_scores_phrase(entry->faces).text);
        put_array(json, "squares");
        for (int i = 0; i < entry->count; i++)
            put_string(json, NULL, SQUARE(entry->squares[i]));
        put_close(json);
        put_string(json, "facing", facing_name(setup, entry->facing));
        put_int(json, "line", entry->line);
        put_close(json);
    }
    put_close(json);
}

void frontier_put_prospect(Json *json, const Setup *setup, const Position *position, int id)
{
    Prospect prospect = frontier_prospect(setup, position, id);
    const Column *column = frontier_column_of(setup, position, id);
    put_int(json, "due", prospect.due);
    put_array(json, "squares");
    for (int i = 0; i < prospect.entries[0].count; i++)
        put_string(json, NULL, SQUARE(prospect.entries[0].squares[i]));
    put_close(json);
    put_string(json, "facing", facing_name(setup, prospect.entries[0].facing));
    put_int(json, "needs", prospect.needs);
    put_number(json, "chance", (FACES + 1.0 - prospect.needs) / FACES);
    put_entries(json, setup, prospect.entries, prospect.entry_count);
    put_string(json, "column", column ? column->name : NULL);
    put_bool(json, "surprise", column && column->surprise);
}

static bool marches_with(const Setup *setup, const Column *column, const Unit *unit)
{
    return unit->column == column - setup->columns + 1;
}

/* "cavalry and 2 × infantry". Gives the number of pieces. */
static int write_troops(const Setup *setup, const Column *column, Text *out)
{
    const OrderOfBattle *force = &setup->forces[column->side];
    int counts[MOST_TROOPS] = {0}, kinds = 0, pieces = 0;
    for (const Unit *unit = force->units; unit < force->units + force->count; unit++)
        if (marches_with(setup, column, unit) && unit->due && !unit->wave)
            kinds += counts[unit->troop]++ == 0;
    for (int troop = 0, written = 0; troop < setup->troop_count; troop++)
        if (counts[troop]) {
            text_printf(out, "%s%d %s", list_joint(written++, kinds), counts[troop],
                        frontier_troop_phrase(&setup->troops[troop]).text);
            pieces += counts[troop];
        }
    return pieces;
}

static void write_members(const Setup *setup, const Column *column, Text *out)
{
    const OrderOfBattle *force = &setup->forces[column->side];
    int count = 0;
    for (const Unit *unit = force->units; unit < force->units + force->count; unit++)
        if (marches_with(setup, column, unit) && !unit->due)
            text_printf(out, "%s%s", count++ ? ", " : " It includes what starts at ",
                        SQUARE(unit->entries[0]));
    text_add(out, count ? "." : "");
}

static void write_column(const Setup *setup, const Column *column, Text *out)
{
    Text troops = {0};
    text_printf(out, "%s: ", column_phrase(setup, column).text);
    if (write_troops(setup, column, &troops))
        text_printf(out, "%s, due %s sequence %d", text_string(&troops), column->needs > 1 ? "from" : "in",
                    column->due);
    else
        text_add(out, "its waves come");
    text_free(&troops);
    if (column->needs > 1)
        text_printf(out, ", on %s", needs_phrase(column->needs).text);
    if (column->entry_count == 1)
        text_printf(out, ", at %s.", entry_phrase(setup, column->entries).text);
    else
        text_add(out, ", at an entry that a die chooses.");
    write_members(setup, column, out);
    if (column->waves)
        text_printf(out, " A piece of it that is lost comes back fresh, due %s; this happens %s.",
                    column->after
                        ? phrase_of("%d sequence%s later", column->after, plural(column->after)).text
                        : "at once",
                    column->waves == 1 ? "once" : phrase_of("%d times in all", column->waves).text);
}

static void put_marchers(Json *json, const Setup *setup, const Column *column)
{
    const OrderOfBattle *force = &setup->forces[column->side];
    const Unit *end = force->units + force->count;
    put_array(json, "troops");
    for (const Unit *unit = force->units; unit < end; unit++)
        if (marches_with(setup, column, unit) && unit->due && !unit->wave)
            put_string(json, NULL, setup->troops[unit->troop].name);
    put_close(json);
    put_array(json, "members");
    for (const Unit *unit = force->units; unit < end; unit++)
        if (marches_with(setup, column, unit) && !unit->due)
            put_string(json, NULL, SQUARE(unit->entries[0]));
    put_close(json);
}

void frontier_put_columns(Json *json, const Setup *setup)
{
    put_array(json, "columns");
    for (const Column *column = setup->columns; column < setup->columns + setup->column_count; column++) {
        Text text = {0};
        write_column(setup, column, &text);
        put_object(json, NULL);
        put_string(json, "name", column->name);
        put_string(json, "side", side_word(column->side));
        put_int(json, "line", column->line);
        put_marchers(json, setup, column);
        put_int(json, "due", column->due);
        put_int(json, "needs", column->needs);
        put_entries(json, setup, column->entries, column->entry_count);
        put_int(json, "waves", column->waves);
        put_int(json, "after", column->after);
        put_bool(json, "surprise", column->surprise);
        put_text(json, "text", &text);
        put_close(json);
    }
    put_close(json);
}

/* ---- In play ---- */

static WordedTable awaited_table(const Setup *setup, const Position *position)
{
    const Column *column = &setup->columns[position->subject];
    if (position->phase == PHASE_ENTRY)
        return entry_table(setup, column);
    return (WordedTable){frontier_arrival_table(column), {{"not yet"}, {"it comes"}}};
}

static void put_roll(Json *json, const Setup *setup, const Position *position)
{
    WordedTable table = awaited_table(setup, position);
    const Column *column = &setup->columns[position->subject];
    put_string(json, "column", column->name);
    put_format(json, "title", "%s: %s", column_phrase(setup, column).text,
               position->phase == PHASE_ENTRY ? "where?" : "does it come?");
    put_bool(json, "surprise", column->surprise);
    frontier_put_table(json, "rows", &table);
}

void frontier_view_columns(Json *json, const Setup *setup, const Position *position)
{
    put_array(json, "wavesLeft");
    for (int i = 0; i < setup->column_count; i++) {
        const Column *column = &setup->columns[i];
        if (!column->waves)
            continue;
        put_object(json, NULL);
        put_string(json, "column", column->name);
        put_string(json, "side", side_word(column->side));
        put_bool(json, "surprise", column->surprise);
        put_int(json, "count", column->waves - reserves_in(setup, position)->waves[i]);
        put_close(json);
    }
    put_close(json);
    if (position->phase != PHASE_ARRIVAL && position->phase != PHASE_ENTRY) {
        put_string(json, "columnRoll", NULL);
        return;
    }
    put_object(json, "columnRoll");
    put_roll(json, setup, position);
    put_close(json);
}

void frontier_prompt_column(const Setup *setup, const Position *position, Text *out)
{
    const Column *column = &setup->columns[position->subject];
    WordedTable table = awaited_table(setup, position);
    if (column->surprise) {
        text_printf(out, "Roll a die for %s, as the turn begins.", SIDE(column->side));
    } else if (position->phase == PHASE_ARRIVAL) {
        text_printf(out, "Roll for %s, to arrive on %s.", column_phrase(setup, column).text,
                    needs_phrase(column->needs).text);
    } else {
        text_printf(out, "Roll for the entry of %s: ", column_phrase(setup, column).text);
        frontier_write_table(&table, out);
        text_add(out, ".");
    }
}

static Phrase roll_phrase(const Setup *setup, const Position *position, int face)
{
    const Column *column = &setup->columns[position->subject];
    WordedTable table = awaited_table(setup, position);
    if (position->phase == PHASE_ENTRY)
        return phrase_of("A %d sent %s to %s.", face, column_phrase(setup, column).text,
                         table.results[die_table_row(&table.die, face)].text);
    return phrase_of("%s needed %s to arrive, and threw a %d: %s.", column_phrase(setup, column).text,
                     needs_phrase(column->needs).text, face, face >= column->needs ? "it came" : "not yet");
}

void frontier_tell_column(const Setup *setup, const Position *position, int face, Events *events)
{
    const Column *column = &setup->columns[position->subject];
    Phrase told = roll_phrase(setup, position, face);
    Json *json = column->surprise
                     ? event_begin(events, "column", column->side, "%s threw a %d.", SIDE(column->side), face)
                     : event_begin(events, "column", column->side, "%s", told.text);
    put_string(json, "fullText", told.text);
    put_int(json, "face", face);
    put_bool(json, "comes", position->phase == PHASE_ENTRY || face >= column->needs);
    put_roll(json, setup, position);
    event_end(events);
}

void frontier_tell_wave(const Setup *setup, const Position *position, int id, Events *events)
{
    if (frontier_column_of(setup, position, id)->surprise)
        return;
    Prospect prospect = frontier_prospect(setup, position, id);
    Json *json =
        prospect.due > setup->common.limit
            ? event_begin(events, "wave", side_of(id), "A fresh wave of %s will come too late.", PIECE(id))
            : event_begin(events, "wave", side_of(id), "A fresh wave of %s is due from sequence %d.",
                          PIECE(id), prospect.due);
    frontier_put_arrival(json, "arrival", setup, position, id);
    event_end(events);
}

/* ---- The sheet ---- */

static void say_column(const Sheet *sheet, const Column *column)
{
    Sheet part = *sheet;
    Text text = {0};
    WordedTable table = entry_table(sheet->setup, column);
    part.secret_of = column->surprise ? side_word(column->side) : NULL;
    write_column(sheet->setup, column, &text);
    sheet_say(&part, SURPRISES, "%s", text_string(&text));
    text_free(&text);
    if (column->entry_count > 1)
        sheet_die_table(&part, phrase_of("Entry of %s", column_phrase(sheet->setup, column).text).text,
                        &table);
}

/* The side whose secret every column is, or every one with waves. NULL if there is no such side. */
static const char *shared_secret(const Setup *setup, bool waves)
{
    bool sides[2] = {false, false};
    for (const Column *column = setup->columns; column < setup->columns + setup->column_count; column++) {
        if (waves && !column->waves)
            continue;
        if (!column->surprise)
            return NULL;
        sides[column->side] = true;
    }
    return sides[RED] == sides[BLUE] ? NULL : side_word(sides[BLUE]);
}

void sheet_columns(const Sheet *sheet)
{
    const Setup *setup = sheet->setup;
    Sheet part = *sheet;
    bool waves = false;
    if (!setup->column_count)
        return;
    sheet_section(sheet, "Diced arrivals");
    part.secret_of = shared_secret(setup, false);
    sheet_say(&part, SURPRISES,
              "As a side's turn begins, each of its columns with pieces due rolls to come, and then for its "
              "entry, where it needs to. The pieces take the first entry " CELL
              "s that are empty and clear of contact, and may move at once. Any that find no room follow "
              "there in later turns.");
    for (const Column *column = setup->columns; column < setup->columns + setup->column_count; column++) {
        say_column(sheet, column);
        waves |= column->waves > 0;
    }
    part.secret_of = shared_secret(setup, true);
    if (waves)
        sheet_say(
            &part, SURPRISES,
            "A wave is a new piece, which comes as its column does. The enemy still scores the loss, but "
            "the side is no nearer to breaking.");
    sheet_end(sheet);
}
