/* Sentences on a terminal, broken between words. */
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/play/console.h"

/* Turns a space into a line end wherever the next word would pass the last column. */
static void break_lines(char *text, int width)
{
    char *space = NULL;
    int column = 0, column_after_space = 0;
    for (char *at = text; *at; at++) {
        bool continues_a_character = (*at & 0xC0) == 0x80;
        column += !continues_a_character;
        if (*at == '\n') {
            space = NULL;
            column = 0;
        } else if (*at == ' ') {
            space = at;
            column_after_space = column;
        } else if (column > width && space) {
            *space = '\n';
            space = NULL;
            column -= column_after_space;
        }
    }
}

void console_say(Console *console, Text *prose)
{
    struct winsize size;
    if (prose->length && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        break_lines(prose->data, size.ws_col);
    console->status |= print_text(prose);
}
