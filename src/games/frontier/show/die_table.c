/* A die's table in a sentence, as JSON and on the sheet. */
#include "games/frontier/show/show.h"
#include "games/frontier/show/surprises.h"

Phrase frontier_scores_phrase(unsigned faces)
{
    Phrase phrase = {""};
    while (faces) {
        int low = first_of(faces), high = low;
        while (has(faces, high + 1))
            high++;
        phrase_add(&phrase, "%s%d", phrase.text[0] ? " or " : "", low);
        if (high > low)
            phrase_add(&phrase, "-%d", high);
        faces &= ~faces_between(low, high);
    }
    return phrase;
}

/* The faces that are rolled again make one more row, after the last. */
static int row_count(const WordedTable *table)
{
    return table->die.count + (die_table_faces(&table->die) != ALL_FACES);
}

static unsigned row_faces(const WordedTable *table, int row)
{
    return row < table->die.count ? table->die.rows[row].faces : ALL_FACES & ~die_table_faces(&table->die);
}

static const char *row_result(const WordedTable *table, int row)
{
    return row < table->die.count ? table->results[row].text : "roll again";
}

void frontier_write_table(const WordedTable *table, Text *out)
{
    for (int row = 0; row < row_count(table); row++)
        text_printf(out, "%s%s %s", row ? "; " : "", frontier_scores_phrase(row_faces(table, row)).text,
                    row_result(table, row));
}

void frontier_put_table(Json *json, const char *key, const WordedTable *table)
{
    put_array(json, key);
    for (int row = 0; row < row_count(table); row++) {
        put_object(json, NULL);
        frontier_put_faces(json, "faces", row_faces(table, row));
        put_string(json, "scores", frontier_scores_phrase(row_faces(table, row)).text);
        put_string(json, "result", row_result(table, row));
        put_number(json, "chance", row < table->die.count ? die_table_chance(&table->die, row) : 0);
        put_close(json);
    }
    put_close(json);
}

static void put_pair(Json *json, const char *first, const char *second)
{
    put_array(json, NULL);
    put_string(json, NULL, first);
    put_string(json, NULL, second);
    put_close(json);
}

void sheet_die_table(const Sheet *sheet, const char *heading, const WordedTable *table)
{
    sheet_open_table(sheet, SURPRISES);
    put_pair(sheet->json, "Die", heading);
    for (int row = 0; row < row_count(table); row++)
        put_pair(sheet->json, frontier_scores_phrase(row_faces(table, row)).text, row_result(table, row));
    sheet_end(sheet);
}
