/* The growing part of a journal. */
#include "core/journal.h"

#include <stdlib.h>
#include <string.h>

uint32_t journal_add(Journal *journal, const void *entry, size_t size)
{
    size_t start = journal->past_bytes, end = start + size;
    if (!journal->failed && end > journal->capacity) {
        char *grown = end < INT32_MAX ? realloc(journal->past, 2 * end) : NULL;
        journal->failed = !grown;
        journal->past = grown ? grown : journal->past;
        journal->capacity = 2 * end;
    }
    if (journal->failed)
        return 0;
    memcpy(journal->past + start, entry, size);
    journal->past_bytes = end;
    return (uint32_t)start + 1;
}

const char *journal_entry(const Journal *journal, uint32_t place)
{
    return place && !journal->failed ? journal->past + place - 1 : NULL;
}

void journal_free(Journal *journal)
{
    free(journal->present);
    free(journal->past);
}
