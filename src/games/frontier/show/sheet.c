/* The sheet's parts: its sections, sentences and tables, as JSON. */
#include "games/frontier/show/sheet.h"

#include "core/army/army.h"

static void open_block(const Sheet *sheet, Provenance provenance)
{
    rules_sheet_block(sheet->json, provenance);
    if (sheet->secret_of)
        put_string(sheet->json, "secretOf", sheet->secret_of);
}

void sheet_section(const Sheet *sheet, const char *title)
{
    rules_sheet_section(sheet->json, title);
}

void sheet_end(const Sheet *sheet)
{
    rules_sheet_end(sheet->json);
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
    open_block(sheet, provenance);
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
    open_block(sheet, provenance);
    put_array(sheet->json, "rows");
}
