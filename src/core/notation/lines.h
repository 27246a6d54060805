/* Turns a file's bytes, however it was saved or mailed, into clean lines of UTF-8. */
#ifndef CORE_NOTATION_LINES_H
#define CORE_NOTATION_LINES_H

#include "core/text/error.h"

enum { MOST_FILE_BYTES = 16 * 1024 * 1024, MOST_LINE_BYTES = 4096 };

/* A clean line has no quoting marks, no white space but single spaces between words, and no control
   characters, so it is safe to show in a terminal. */
typedef struct Lines {
    Text text; /* every line, each ending in NUL */
    size_t next, end;
    int number;             /* of the line last given */
    size_t game_start;      /* where `sandtable 1` is */
    int first_windows_line; /* the first with a character that was read as Windows-1252, or 0 */
    int breaks[MOST_PROBLEMS], break_count; /* the first lines with a word processor's line break inside */
} Lines;

typedef enum LinesPart { LINES_ABOVE, LINES_GAME, LINES_SIGNATURE } LinesPart;

/* Reads UTF-8, UTF-16 with a byte-order mark, or else Windows-1252. Free `lines` only if this succeeds. */
bool lines_open(Lines *lines, const char *bytes, size_t length, Error *error);
/* The next line that is not blank, or NULL. It lasts until lines_free. */
const char *lines_next(Lines *lines);
void lines_free(Lines *lines);

/* The game begins at `line`, the one last given. It ends at the `--` that begins a mail's signature. */
void lines_begin_game(Lines *lines, const char *line);
/* A second reader, for one part. It is not to be freed. */
Lines lines_part(const Lines *lines, LinesPart part);
/* Drops the invisible characters that come with text copied from a web page or a chat, and goes back to the
   first line. False if there were none. Free text may need them, so this is for a file that was refused. */
bool lines_drop_invisible(Lines *lines);

/* Cleans one typed line into `out`, and refuses a blank one or several. */
bool line_clean(const char *typed, Text *out, Error *error);

/* The canonical form can be longer than what was typed. False if so many bytes could not be read back. */
bool line_fits(size_t length, Error *error);

/* Ends a line in canonical form with the comment that `rest`, its unread part, holds. */
void line_add_comment(Text *out, size_t line_length, const char *rest);

#endif
