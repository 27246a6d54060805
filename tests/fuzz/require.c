#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz/target.h"

void fault(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    /* Not by `stderr`, which a target may have silenced. */
    vdprintf(STDERR_FILENO, format, arguments);
    dprintf(STDERR_FILENO, "\n");
    va_end(arguments);
    abort();
}

void require_printable(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if ((*at < ' ' && *at != '\n') || *at == 0x7f || (*at == 0xc2 && at[1] < 0xa0))
            fault("a control character is at byte %td of: %s", (const char *)at - text, text);
    json_t *string = json_string(text);
    if (!string)
        fault("this is not UTF-8: %s", text);
    json_decref(string);
}

void require_reason(const char *message)
{
    require(strlen(message) > 10);
    require_printable(message);
}

void require_json(const char *text)
{
    json_error_t problem;
    json_t *value = json_loads(text, JSON_REJECT_DUPLICATES, &problem);
    if (!value)
        fault("this is not JSON (%s, at byte %d): %s", problem.text, problem.position, text);
    json_decref(value);
}

Session *open_valid(const char *file)
{
    Problems problems;
    Session *session = session_open(file, strlen(file), &problems);
    if (!session)
        fault("%s\nis refused at line %d: %s", file, problems.kept[0].line, problems.kept[0].message);
    return session;
}

void require_reloading(const Session *session)
{
    Text saved = {0}, again = {0};
    session_write(session, &saved);
    require_printable(text_string(&saved));
    Session *reloaded = open_valid(text_string(&saved));
    session_write(reloaded, &again);
    if (strcmp(text_string(&saved), text_string(&again)) != 0)
        fault("%s\nis saved again as\n%s", text_string(&saved), text_string(&again));
    const Frame *was = stack_top(session_stack(session)), *now = stack_top(session_stack(reloaded));
    require(was->scenario->state_size == now->scenario->state_size);
    require(memcmp(was->state, now->state, was->scenario->state_size) == 0);
    session_close(reloaded);
    text_free(&saved);
    text_free(&again);
}

void add_legal_action(const Session *session, Rng *rng, Text *out)
{
    const Frame *top = stack_top(session_stack(session));
    const Game *game = top->scenario->game;
    if (side_to_act(top->state))
        game->format(top->scenario, top->state, game->pick(top->scenario, top->state, rng), out);
}

void play_at_random(Session *session, int steps, Rng *rng, Events *events)
{
    for (; steps > 0 && !stack_over(session_stack(session)); steps--) {
        Text line = {0};
        Error error;
        add_legal_action(session, rng, &line);
        if (!(line.length ? session_play(session, line.data, events, &error)
                          : session_roll(session, rng, events, &error)))
            fault("'%s' is legal but refused: %s", line.length ? line.data : "roll", error.message);
        text_free(&line);
    }
}
