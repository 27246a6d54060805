/* Reads and describes a report's own paragraphs and photographs. */
#include "core/army/commentary.h"

#include "core/army/images.h"

enum { MOST_ENTRIES = 2000, AT_START = 0, AT_END = MOST_ROUNDS + 1 };

typedef struct CommentaryEntry {
    int round;
    bool photograph;
    const Image *image;
    const char *text;
} CommentaryEntry;

typedef struct Commentary {
    int count;
    CommentaryEntry entries[MOST_ENTRIES];
} Commentary;

static bool read_place(Words *words, int *round, Error *error)
{
    *round = AT_START;
    if (words_accept(words, "start"))
        return true;
    *round = AT_END;
    if (words_accept(words, "end") || read_number(words, "", 1, MOST_ROUNDS, round, NULL))
        return true;
    return refuse(error, "its place in the report must be start, end, or a turn from 1 to %d", MOST_ROUNDS);
}

static bool add_entry(Scenario *scenario, CommentaryEntry entry, Word text, Error *error)
{
    if (!scenario->commentary)
        scenario->commentary = scenario_allocate(scenario, sizeof(Commentary));
    Commentary *commentary = scenario->commentary;
    if (!commentary)
        return refuse(error, NO_MEMORY);
    if (commentary->count == MOST_ENTRIES)
        return refuse(error, "a report may have at most %d paragraphs and photographs", MOST_ENTRIES);
    entry.text = scenario_keep(scenario, text);
    commentary->entries[commentary->count++] = entry;
    return true;
}

bool commentary_read_text(Scenario *scenario, Words *words, Error *error)
{
    CommentaryEntry entry = {0};
    Word text;
    return read_place(words, &entry.round, error) && read_text(words, "the paragraph", &text, error) &&
           add_entry(scenario, entry, text, error);
}

bool commentary_read_photo(Scenario *scenario, Words *words, Error *error)
{
    CommentaryEntry entry = {.photograph = true};
    Word caption;
    if (!read_place(words, &entry.round, error) ||
        !image_read_use(scenario, words, IMAGE_PHOTOGRAPH, &entry.image, error))
        return false;
    if (!read_text(words, "the caption", &caption, NULL))
        caption = word_of("");
    return add_entry(scenario, entry, caption, error);
}

bool commentary_owns(const Scenario *scenario, const char *statement)
{
    Words words = {.at = statement};
    if (words_accept(&words, "image"))
        return image_is_photograph(scenario_first(scenario), words_peek(&words));
    return words_accept(&words, "report-text") || words_accept(&words, "report-photo");
}

void commentary_describe(const Scenario *scenario, Json *json)
{
    put_array(json, NULL);
    for (int i = 0; scenario->commentary && i < scenario->commentary->count; i++) {
        const CommentaryEntry *entry = &scenario->commentary->entries[i];
        put_object(json, NULL);
        if (entry->round == AT_START || entry->round == AT_END)
            put_string(json, "place", entry->round == AT_START ? "start" : "end");
        else
            put_int(json, "place", entry->round);
        put_string(json, "text", entry->text);
        if (entry->photograph)
            put_image(json, "image", entry->image);
        put_close(json);
    }
    put_close(json);
}
