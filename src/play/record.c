#include "play/record.h"

#include <stdlib.h>
#include <string.h>

#include "core/notation/lines.h"

static bool whole(const Record *record)
{
    return !record->file.failed && !record->lines.failed;
}

bool record_add(Record *record, Taken taken, const char *line, const char *rest)
{
    if (record->count == record->capacity) {
        size_t capacity = 2 * record->capacity + 64;
        Entry *entries = realloc(record->entries, capacity * sizeof *entries);
        if (!entries)
            return false;
        record->entries = entries;
        record->capacity = capacity;
    }
    record->entries[record->count++] = (Entry){
        .start = (uint32_t)record->file.length,
        .line = (uint32_t)record->lines.length,
        .kind = (uint8_t)taken.kind,
        .side = (int8_t)taken.side,
        .final = taken.final,
    };
    record->actions += taken.kind != STEP_DIRECTIVE;
    text_add_bytes(&record->lines, line, strlen(line) + 1);
    text_add(&record->file, line);
    line_add_comment(&record->file, strlen(line), rest);
    text_add_char(&record->file, '\n');
    return whole(record);
}

bool record_add_comment(Record *record, const char *comment)
{
    text_printf(&record->file, "%s\n", comment);
    return whole(record);
}

bool record_add_battle(Record *record, const Scenario *battle, Error *error)
{
    size_t start = record->lines.length;
    record->entries[record->count - 1].header = (uint32_t)start;
    scenario_write(battle, &record->lines);
    text_add(&record->lines, "play\n");
    text_add_char(&record->lines, '\0');
    if (!whole(record))
        return refuse(error, NO_MEMORY);
    for (const char *line = record->lines.data + start; *line;) {
        int length = (int)strcspn(line, "\n");
        if (!line_fits(strlen("battle ") + (size_t)length, error))
            return false;
        text_printf(&record->file, "battle %.*s\n", length, line);
        line += length + 1;
    }
    return whole(record) || refuse(error, NO_MEMORY);
}

void record_cut(Record *record, size_t count)
{
    if (count < record->count) {
        text_cut(&record->file, record->entries[count].start);
        text_cut(&record->lines, record->entries[count].line);
    }
    while (record->count > count)
        record->actions -= record->entries[--record->count].kind != STEP_DIRECTIVE;
    record->file.failed = record->lines.failed = false;
}

void record_free(Record *record)
{
    text_free(&record->file);
    text_free(&record->lines);
    free(record->entries);
}
