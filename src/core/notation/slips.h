/* Recognises what editors and mail programs do to a file, so that a message can name the real cause. */
#ifndef CORE_NOTATION_SLIPS_H
#define CORE_NOTATION_SLIPS_H

#include "core/notation/common.h"
#include "core/notation/lines.h"

/* For a file that was refused and is a document of another kind: says so, in place of its problems. */
void slips_name_format(const char *bytes, size_t length, Problems *problems);

/* After reading: adds warnings, and gives each problem its likely cause. `game` is NULL if it is unknown.
   `end` is the position after the record, or NULL if the record was not read. */
void slips_review(const Lines *lines, const Game *game, const Frame *end, Problems *problems);

#endif
