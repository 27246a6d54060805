/* The lab's progress bar. */
#include "cli/lab/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/command.h"
#include "lab/study/study.h"

enum { BAR_WIDTH = 16, USUAL_COLUMNS = 80 };

Progress progress_start(const char *caption, int64_t expected)
{
    const char *terminal = getenv("TERM");
    bool wanted = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    return (Progress){
        .caption = caption, .red = "Red", .expected = expected, .start = wall_seconds(), .wanted = wanted};
}

static void add_time_left(Text *line, double seconds)
{
    if (seconds < 100)
        text_printf(line, ", %.0f s left", seconds);
    else if (seconds < 6000)
        text_printf(line, ", %.0f min left", seconds / 60);
    else
        text_printf(line, ", %.1f h left", seconds / 3600);
}

static int columns(void)
{
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : USUAL_COLUMNS;
}

void progress_draw(Progress *progress)
{
    if (!progress->wanted)
        return;
    int64_t done = games_of(progress->results);
    int64_t expected = progress->expected > done ? progress->expected : done;
    Text line = {0};
    text_add_char(&line, '[');
    for (int i = 1; i <= BAR_WIDTH; i++)
        text_add_char(&line, done > 0 && i * expected <= done * BAR_WIDTH ? '#' : '.');
    text_printf(&line, "] %" PRId64 "/%" PRId64, done, expected);
    if (done > 0)
        add_time_left(&line, (wall_seconds() - progress->start) * (double)(expected - done) / (double)done);
    Interval score = score_of(progress->results, RED);
    if (progress->caption)
        text_printf(&line, ". %s", progress->caption);
    else if (done > 0)
        text_printf(&line, ". %s scores %.1f to %.1f%%", progress->red, 100 * score.low, 100 * score.high);
    /* A line that wrapped could not be drawn over. */
    fprintf(stderr, "\r%.*s\033[K", columns() - 1, text_string(&line));
    text_free(&line);
    progress->drawn = true;
}

void progress_clear(Progress *progress)
{
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}
