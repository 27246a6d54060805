/* The sheet's parts: its sections, sentences and tables, as JSON. */
#include "games/frontier/show/sheet.h"

#include "core/army/army.h"

static const char *const sources[] = {[PUBLISHED] = "published", [HOUSE] = "house", [HEX_BOARD] = "grid"};

static void put_source(const Sheet *sheet, Provenance provenance)
{
    put_string(sheet->json, "source", sources[provenance]);
    if (sheet->secret_of)
        put_string(sheet->json, "secretOf", sheet->secret_of);
}

void sheet_section(const Sheet *sheet, const char *title)
{
    put_object(sheet->json, NULL);
    put_string(sheet->json, "title", title);
    put_array(sheet->json, "blocks");
}

void sheet_end(const Sheet *sheet)
{
    put_close(sheet->json);
    put_close(sheet->json);
}

void sheet_say(const Sheet *sheet, Provenance provenance, const char *format, ...)
{
    Text marked = {0}, text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&marked, format, arguments);
    va_end(arguments);
    for (const char *at = text_string(&marked); *at; at++)
        if (*at != *CELL)
            text_add_char(&text, *at);
        else
            text_add(&text, !sheet->hexes ? "square" : at[1] == 's' ? "hexe" : "hex");
    text.failed |= marked.failed;
    text_free(&marked);
    if (text.length && text.data[0] >= 'a' && text.data[0] <= 'z')
        text.data[0] = (char)(text.data[0] - 'a' + 'A');
    put_object(sheet->json, NULL);
    put_source(sheet, provenance);
    put_text(sheet->json, "text", &text);
    put_close(sheet->json);
}

void sheet_say_option(const Sheet *sheet, int which)
{
    int value = option(sheet->setup, which);
    Text meaning = {0};
    army_write_rule(&sheet->setup->common, frontier_options[which].meanings[value], &meaning);
    sheet_say(sheet, house_if(value && which >= OPTION_MODIFIERS), "%s", text_string(&meaning));
    text_free(&meaning);
}

void sheet_open_table(const Sheet *sheet, Provenance provenance)
{
    put_object(sheet->json, NULL);
    put_source(sheet, provenance);
    put_array(sheet->json, "rows");
}
