#include "cli/bot/bot.h"

#include <stdlib.h>
#include <string.h>

#include "cli/bot/process.h"
#include "cli/command.h"
#include "play/view.h"

static const double USUAL_SECONDS = 10, MOST_SECONDS = 86400;

struct Bot {
    char *command;
    double seconds; /* for each decision */
    Process process;
    bool forfeited;

    /* What it has been told. */
    bool in_game;
    size_t steps;
    Text record, scenario;
    size_t step_count;
};

Bot *bot_new(const char *command, Error *error)
{
    const char *limit = getenv("SANDTABLE_BOT_SECONDS");
    char *end = NULL;
    double seconds = limit ? strtod(limit, &end) : USUAL_SECONDS;
    if (limit && (*end || !(seconds > 0 && seconds <= MOST_SECONDS))) {
        error_set(error, "SANDTABLE_BOT_SECONDS must be a number of seconds, above 0 and up to %g",
                  MOST_SECONDS);
        return NULL;
    }
    if (!command[strspn(command, " \t")]) {
        error_set(error, "exec: needs a command, as in 'exec:node examples/bot.mjs'");
        return NULL;
    }
    Bot *bot = calloc(1, sizeof *bot);
    if (!bot || !(bot->command = strdup(command))) {
        free(bot);
        error_set(error, NO_MEMORY);
        return NULL;
    }
    bot->seconds = seconds;
    return bot;
}

void bot_free(Bot *bot)
{
    if (!bot)
        return;
    process_stop(&bot->process);
    text_free(&bot->record);
    text_free(&bot->scenario);
    free(bot->command);
    free(bot);
}

void bot_restart(Bot *bot)
{
    bot->in_game = bot->forfeited = false;
}

bool bot_forfeited(const Bot *bot)
{
    return bot->forfeited;
}

/* ---- The question ---- */

void bot_write_load(const Session *session, Text *out)
{
    Text file = {0};
    session_write(session, &file);
    size_t lines = 0;
    for (size_t i = 0; i < file.length; i++)
        lines += file.data[i] == '\n';
    text_printf(out, "load %zu\n%s", lines, text_string(&file));
    out->failed |= file.failed;
    text_free(&file);
}

/* Only the new steps, unless the game is new or some have been taken back. A campaign's battle is sent whole
   too, since its field is in the file and not in a step, and another release might lay out another. */
static void write_record(Bot *bot, const Session *session, Text *out)
{
    const char *record = session_text_from(session, 0);
    if (bot->in_game && strncmp(record, text_string(&bot->record), bot->record.length) == 0 &&
        !strstr(record + bot->record.length, "\nbattle ")) {
        for (size_t i = bot->steps; i < session_step_count(session); i++)
            text_printf(out, "play %s\n", session_step(session, i).line);
    } else {
        bot_write_load(session, out);
        text_free(&bot->record);
        text_cut(&bot->scenario, 0);
    }
    text_add(&bot->record, record + bot->record.length);
    out->failed |= bot->record.failed;
    bot->steps = session_step_count(session);
    bot->in_game = true;
}

/* It changes as a campaign's battles come and go. */
static void write_scenario(Bot *bot, const Session *session, Text *out)
{
    Text scenario = {0};
    view_scenario(session, &(Json){.out = &scenario});
    if (strcmp(text_string(&scenario), text_string(&bot->scenario)) != 0)
        text_printf(out, "scenario %s\n", text_string(&scenario));
    out->failed |= scenario.failed;
    text_free(&bot->scenario);
    bot->scenario = scenario;
}

static void write_question(Bot *bot, const Session *session, Text *out)
{
    write_record(bot, session, out);
    write_scenario(bot, session, out);
    text_add(out, "position ");
    view_position(session, &(Json){.out = out});
    text_add(out, "\ngo\n");
}

/* ---- The answer ---- */

static Transfer await_answer(Bot *bot, const Text *question, const char **answer)
{
    double deadline = wall_seconds() + bot->seconds;
    Transfer transfer = process_write(&bot->process, question->data, question->length, deadline);
    /* One that has stopped listening may still have answered. */
    if (transfer == TRANSFER_LATE)
        return transfer;
    do
        transfer = process_read(&bot->process, answer, deadline);
    while (transfer == TRANSFER_DONE && strchr("#", (*answer)[strspn(*answer, " \t\r")]));
    return transfer;
}

static bool explain_silence(Bot *bot, Transfer transfer, Error *error)
{
    if (transfer == TRANSFER_LATE)
        return refuse(error, "gave no answer within %g s", bot->seconds);
    if (transfer == TRANSFER_TOO_LONG)
        return refuse(error, "wrote a line of more than %d bytes", MOST_LINE_BYTES);
    if (transfer == TRANSFER_NOT_TEXT)
        return refuse(error, "wrote a line that cannot be read: it holds a zero byte");
    int status = process_stop(&bot->process);
    if (status < 0)
        return refuse(error, "stopped without answering");
    return refuse(error, "exited with status %d without answering", status);
}

static bool read_answer(const Session *session, const char *answer, Action *action, Error *error)
{
    Text clean = {0};
    Error why;
    bool readable = line_clean(answer, &clean, &why);
    bool legal = readable && session_read_action(session, text_string(&clean), action, &why);
    if (!readable)
        error_set(error, "wrote a line that cannot be read: %s", why.message);
    else if (!legal)
        error_set(error, "answered '%.*s', which is not a legal decision: %s",
                  WORD(word_of(text_string(&clean))), why.message);
    text_free(&clean);
    return legal;
}

static bool consult(Bot *bot, const Session *session, const Text *question, Action *action, Error *error)
{
    if (!bot->process.id && !process_start(&bot->process, bot->command, error))
        return false;
    const char *answer = NULL;
    Transfer transfer = await_answer(bot, question, &answer);
    return transfer == TRANSFER_DONE ? read_answer(session, answer, action, error)
                                     : explain_silence(bot, transfer, error);
}

bool bot_decide(Bot *bot, const Session *session, Action *action, Error *error)
{
    Text question = {0};
    write_question(bot, session, &question);
    Error why;
    bool asked = !question.failed;
    bot->forfeited = asked && !consult(bot, session, &question, action, &why);
    text_free(&question);
    if (asked && !bot->forfeited)
        return true;
    process_stop(&bot->process);
    bot->in_game = false;
    if (!asked)
        return refuse(error, NO_MEMORY);
    return refuse(error, "the program '%.*s' %s", WORD(word_of(bot->command)), why.message);
}
