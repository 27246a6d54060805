#include "core/rules_sheet.h"

static const char *const sources[] = {
    [PUBLISHED] = "published", [HOUSE] = "house", [HEX_BOARD] = "grid", [SURPRISES] = "scenario"};

void rules_sheet_section(Json *json, const char *title)
{
    put_object(json, NULL);
    put_string(json, "title", title);
    put_array(json, "blocks");
}

void rules_sheet_block(Json *json, Provenance provenance)
{
    put_object(json, NULL);
    put_string(json, "source", sources[provenance]);
}

void rules_sheet_table(Json *json, Provenance provenance)
{
    rules_sheet_block(json, provenance);
    put_array(json, "rows");
}

void rules_sheet_end(Json *json)
{
    put_close(json);
    put_close(json);
}

void rules_sheet_paragraph(Json *json, Provenance provenance, Text *text)
{
    rules_sheet_block(json, provenance);
    put_text(json, "text", text);
    put_close(json);
}

void rules_sheet_say(Json *json, Provenance provenance, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    rules_sheet_paragraph(json, provenance, &text);
}
