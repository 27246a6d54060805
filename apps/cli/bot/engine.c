#include "cli/bot/engine.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/bot/bot.h"
#include "cli/player.h"
#include "core/notation/lines.h"
#include "lab/matchup.h"
#include "play/shipped.h"
#include "play/view.h"

typedef struct Engine {
    FILE *in, *out;
    Clock *clock;
    Session *session;
    Agent *agent;
    uint64_t seed;
    Rng dice;
    Text reply;
    bool quitting;
} Engine;

/* Adds a line without its end. Beyond a file's limit it is cut short, and so refused by whatever reads it. */
static bool read_line(FILE *in, Text *line)
{
    int c;
    size_t start = line->length;
    while ((c = getc(in)) != EOF && c != '\n')
        if (line->length <= MOST_FILE_BYTES && c != '\r')
            text_add_char(line, (char)c);
    return c != EOF || line->length > start;
}

static bool open_file(Engine *engine, const char *bytes, size_t length, Error *error)
{
    Problems problems = {0};
    Session *session = session_open(bytes, length, &problems);
    if (!session)
        return refuse(error, "line %d: %s", problems.kept[0].line, problems.kept[0].message);
    session_close(engine->session);
    engine->session = session;
    agent_reset(engine->agent, engine->seed);
    return true;
}

static bool load(Engine *engine, Words *words, Error *error)
{
    int count;
    if (!read_number(words, "the number of lines", 1, MOST_FILE_BYTES, &count, error) ||
        !read_end(words, error))
        return false;
    Text file = {0};
    for (; count > 0 && read_line(engine->in, &file); count--)
        text_add_char(&file, '\n');
    bool loaded = count > 0     ? refuse(error, "the input ended before the file did")
                  : file.failed ? refuse(error, NO_MEMORY)
                                : open_file(engine, file.data, file.length, error);
    text_free(&file);
    return loaded;
}

static bool start(Engine *engine, Words *words, Error *error)
{
    Word word;
    char name[64];
    if (!read_word(words, "a shipped scenario's name", &word, error) || !read_end(words, error))
        return false;
    const Shipped *shipped = word_copy(word, name, sizeof name, true) ? shipped_find(name) : NULL;
    if (!shipped)
        return refuse(error, "there is no shipped scenario '%.*s'", WORD(word));
    return open_file(engine, shipped->text, strlen(shipped->text), error);
}

static bool choose_agent(Engine *engine, Words *words, Error *error)
{
    Word spec;
    Agent *agent =
        read_text(words, "an agent", &spec, error) ? threaded_agent(spec.text, engine->seed, 1, error) : NULL;
    if (!agent)
        return false;
    agent_free(engine->agent);
    engine->agent = agent;
    return true;
}

static bool play(Engine *engine, Words *words, Error *error)
{
    return session_play(engine->session, words->at, NULL, error);
}

static bool roll(Engine *engine, Words *words, Error *error)
{
    if (!read_end(words, error) || !session_roll(engine->session, &engine->dice, NULL, error))
        return false;
    text_printf(&engine->reply, "%s\n",
                session_step(engine->session, session_place(engine->session) - 1).line);
    return true;
}

static bool undo(Engine *engine, Words *words, Error *error)
{
    return read_end(words, error) && session_undo(engine->session, NOBODY, error);
}

static bool go(Engine *engine, Words *words, Error *error)
{
    const Frame *frame = stack_top(session_stack(engine->session));
    Action action;
    if (!read_end(words, error))
        return false;
    if (!side_to_act(frame->state))
        return refuse(error, "%s", frame->state->actor == DICE ? "a roll is awaited" : "the game is over");
    if (!agent_decide(engine->agent, frame, engine->clock, &action))
        return refuse(error, NO_MEMORY);
    text_add(&engine->reply, "# ");
    agent_reason(engine->agent, &engine->reply);
    text_add_char(&engine->reply, '\n');
    frame->scenario->game->format(frame->scenario, frame->state, action, &engine->reply);
    text_add_char(&engine->reply, '\n');
    return true;
}

static bool show(Engine *engine, const char *label, void (*write)(const Session *, Json *))
{
    text_printf(&engine->reply, "%s ", label);
    write(engine->session, &(Json){.out = &engine->reply});
    text_add_char(&engine->reply, '\n');
    return true;
}

static bool view(Engine *engine, Words *words, Error *error)
{
    return read_end(words, error) && show(engine, "position", view_position);
}

static bool describe(Engine *engine, Words *words, Error *error)
{
    return read_end(words, error) && show(engine, "scenario", view_scenario);
}

static bool save(Engine *engine, Words *words, Error *error)
{
    if (!read_end(words, error))
        return false;
    bot_write_load(engine->session, &engine->reply);
    return true;
}

static bool ready(Engine *engine, Words *words, Error *error)
{
    text_add(&engine->reply, "ready\n");
    return read_end(words, error);
}

static bool quit(Engine *engine, Words *words, Error *error)
{
    engine->quitting = read_end(words, error);
    return engine->quitting;
}

static const struct {
    const char *name;
    bool (*obey)(Engine *engine, Words *words, Error *error);
    bool needs_game;
} requests[] = {
    {"load", load, false}, {"new", start, false},   {"agent", choose_agent, false},
    {"play", play, true},  {"roll", roll, true},    {"undo", undo, true},
    {"go", go, true},      {"view", view, true},    {"describe", describe, true},
    {"save", save, true},  {"ready", ready, false}, {"quit", quit, false},
};

static bool obey(Engine *engine, const char *line, Error *error)
{
    Words words = {.at = line};
    Suggestion suggestion = {.word = words_peek(&words)};
    if (!words_left(&words))
        return true;
    for (int i = 0; i < COUNT_OF(requests); i++) {
        suggestion_offer(&suggestion, requests[i].name);
        if (!words_accept(&words, requests[i].name))
            continue;
        if (requests[i].needs_game && !engine->session)
            return refuse(error, "there is no game yet; send 'new NAME' or 'load LINES' first");
        return requests[i].obey(engine, &words, error);
    }
    error_set(error, "there is no request '%.*s'", WORD(suggestion.word));
    suggestion_append(&suggestion, error);
    return false;
}

/* A host sends these two to spare a bot from knowing the rules. */
static bool is_ignored(const char *line)
{
    Words words = {.at = line};
    return !words_left(&words) || words_accept(&words, "position") || words_accept(&words, "scenario");
}

static bool answer(Engine *engine, const Text *request)
{
    const char *line = text_string(request);
    bool plain = strlen(line) == request->length;
    if (plain && is_ignored(line))
        return true;
    Text clean = {0};
    Error error = {0, "this is not plain text, as it holds a zero byte"};
    text_cut(&engine->reply, 0);
    if (!plain || !line_clean(line, &clean, &error) || !obey(engine, text_string(&clean), &error))
        fprintf(engine->out, "error %s\n", error.message);
    else
        fputs(engine->reply.failed ? "error " NO_MEMORY "\n" : text_string(&engine->reply), engine->out);
    text_free(&clean);
    return fflush(engine->out) == 0;
}

int engine_serve(FILE *in, FILE *out, Agent *agent, uint64_t seed, Clock *clock)
{
    Engine engine = {in, out, clock, .agent = agent, .seed = agent_seed_of(seed, RED), .dice = dice_of(seed)};
    Text line = {0};
    bool heard = true;
    for (; heard && !engine.quitting && read_line(in, &line); text_cut(&line, 0))
        heard = answer(&engine, &line);
    int fault = heard ? 0 : errno;
    text_free(&line);
    text_free(&engine.reply);
    agent_free(engine.agent);
    session_close(engine.session);
    return fault;
}
