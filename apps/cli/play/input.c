/* Reading the player's lines: through libedit on a terminal, plainly from a script. */
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include <editline/readline.h>

#include "cli/play/console.h"
#include "cli/play/signals.h"
#include "play/view.h"

/* libedit's callbacks take no context. */
static struct {
    const Console *console;
    char *line;
    const char *before; /* the words before the one being completed */
    const char *begun;  /* what has been typed of that one */
    Text matches;       /* a word a line, after a first line end */
    size_t next;
} input;

/* Takes the word of `line` that would complete what has been typed, if it fits. */
static void offer(void *context, const char *line)
{
    (void)context;
    Words typed = {.at = input.before}, offered = {.at = line};
    Word mine, theirs;
    while (read_name(&typed, "", &mine, NULL))
        if (!read_name(&offered, "", &theirs, NULL) || !words_equal(mine, theirs))
            return;
    theirs = words_peek(&offered);
    size_t begun = strlen(input.begun);
    if (!theirs.length || (size_t)theirs.length < begun || strncasecmp(theirs.text, input.begun, begun) != 0)
        return;
    Text match = {0};
    text_printf(&match, "\n%.*s\n", theirs.length, theirs.text);
    if (!match.failed && !strstr(text_string(&input.matches), match.data))
        text_add(&input.matches, match.data + 1);
    text_free(&match);
}

static char *next_match(const char *begun, int index)
{
    (void)begun;
    (void)index;
    if (input.next >= input.matches.length)
        return NULL;
    const char *match = input.matches.data + input.next;
    size_t length = strcspn(match, "\n");
    input.next += length + 1;
    return strndup(match, length);
}

static char **complete(const char *begun, int start, int end)
{
    (void)end;
    char *before = strndup(rl_line_buffer, (size_t)start);
    Words words = {.at = before ? before : ""};
    /* After `save`, libedit completes the names of files. */
    rl_attempted_completion_over = !words_accept(&words, "save");
    input.begun = begun;
    input.next = 1;
    text_cut(&input.matches, 0);
    text_add_char(&input.matches, '\n');
    if (rl_attempted_completion_over) {
        input.before = words.at;
        for (int i = 0; console_command_name(i); i++)
            offer(NULL, console_command_name(i));
        if (words_accept(&words, "odds") || words_accept(&words, "actions"))
            input.before = words.at;
        view_actions(console_top(input.console), offer, NULL);
    }
    free(before);
    return rl_attempted_completion_over ? rl_completion_matches(begun, next_match) : NULL;
}

static char *read_edited(const Console *console, const char *prompt)
{
    if (!input.console) {
        /* In the C locale libedit drops all but ASCII, while the game writes UTF-8 in any locale. */
        if (!setlocale(LC_CTYPE, "") || strcmp(nl_langinfo(CODESET), "UTF-8") != 0)
            setlocale(LC_CTYPE, "C.UTF-8");
        rl_readline_name = "sandtable";
        rl_attempted_completion_function = complete;
    }
    input.console = console;
    /* libedit would catch Ctrl-C itself, and take the second for the end of the input. */
    sigset_t interrupt, before;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, &before);
    char *line = readline(prompt);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (line && *line)
        add_history(line);
    return line;
}

static char *read_plain(const char *prompt)
{
    fputs(prompt, stdout);
    fflush(stdout);
    char *line = NULL;
    size_t size = 0;
    if (getline(&line, &size, stdin) < 0) {
        free(line);
        return NULL;
    }
    line[strcspn(line, "\r\n")] = '\0';
    putchar('\n');
    return line;
}

const char *console_ask(Console *console, const char *prompt)
{
    bool terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    free(input.line);
    fflush(stdout);
    input.line = terminal ? read_edited(console, prompt) : read_plain(prompt);
    signals_forget_hurry();
    if (!input.line) {
        putchar('\n');
        if (terminal && !signals_stop())
            console_run_command(console, "quit");
        else
            console->leaving = true;
    }
    return input.line;
}
