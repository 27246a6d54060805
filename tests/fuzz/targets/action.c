/* What a person types. The input's first byte chooses a position, and each line after it is tried there as an
   action, a question, a request to the calculator, an agent and a sweep. */
#include <stdlib.h>
#include <string.h>

#include "agents/agent.h"
#include "fuzz/target.h"
#include "lab/variants/changes.h"
#include "lab/variants/sweep.h"
#include "play/calculator.h"
#include "play/shipped.h"
#include "sandtable.h"
#include "soak/invent.h"

enum { MOST_POSITIONS = 128, MOST_STEPS = 400, MOST_LINES = 24 };

static Session *positions[MOST_POSITIONS];
static int position_count;

/* Keeps the position if no earlier one of its scenario had a step of this kind in this game. */
static void keep_if_new(const Session *session, Rng rng, Text *seen)
{
    const Frame *top = stack_top(session_stack(session));
    Text line = {0}, kind = {0};
    add_legal_action(session, &rng, &line);
    text_printf(&kind, "[%s %d %.*s]", top->scenario->game->name, top->state->dice > 0,
                (int)strcspn(text_string(&line), " "), text_string(&line));
    if (!strstr(text_string(seen), text_string(&kind)) && position_count < MOST_POSITIONS) {
        text_add(seen, text_string(&kind));
        text_cut(&line, 0);
        session_write(session, &line);
        positions[position_count++] = open_valid(text_string(&line));
    }
    text_free(&line);
    text_free(&kind);
}

static void gather_positions(void)
{
    Seeds files = {0};
    seeds_add_files(&files, "tests/fuzz/seeds/*.sand");
    seeds_add_string(&files, shipped_find("gates-of-ilvar")->text);
    seeds_add_string(&files, shipped_find("border-war")->text);
    for (int i = 0; i < files.count; i++) {
        Session *session = open_valid(files.inputs[i].data);
        Text seen = {0};
        Rng rng = {0};
        for (int step = 0; step < MOST_STEPS; step++) {
            keep_if_new(session, rng, &seen);
            play_at_random(session, 1, &rng, NULL);
        }
        text_free(&seen);
        session_close(session);
    }
    seeds_free(&files);
}

static bool take_answer(char *json, const sandtable_error *error)
{
    if (!json) {
        require_reason(error->message);
        return false;
    }
    require_json(json);
    sandtable_free(json);
    return true;
}

static bool try_in_game(Session *session, const char *line)
{
    sandtable_game *game = (sandtable_game *)session;
    sandtable_error error;
    const Frame *top = stack_top(session_stack(session));
    size_t steps = session_step_count(session), size = top->scenario->state_size;
    Text before = {0};
    text_add_bytes(&before, (const char *)top->state, size);
    bool answered = take_answer(sandtable_ask(game, line, &error), &error);
    bool legal = take_answer(sandtable_check(game, line, &error), &error);
    if (legal)
        take_answer(sandtable_odds(game, line, &error), &error);
    bool played = take_answer(sandtable_play(game, line, &error), &error);
    require(played || !legal);
    require(session_step_count(session) == steps + played);
    require(played || memcmp(stack_top(session_stack(session))->state, before.data, size) == 0);
    text_free(&before);
    return answered || played;
}

static bool try_as_settings(const Game *game, const char *line)
{
    Text json = {0}, variants = {0};
    Error error;
    bool reckoned = calculator_run(NULL, line, &(Json){.out = &json}, NULL, &error);
    if (reckoned)
        require_json(text_string(&json));
    else
        require_reason(error.message);
    Agent *agent = agent_new(line, 0, &error);
    if (!agent)
        require_reason(error.message);
    bool swept = sweep_expand(line, game, "", &variants, &error);
    if (!swept)
        require_reason(error.message);
    bool accepted = reckoned || agent || swept;
    agent_free(agent);
    text_free(&json);
    text_free(&variants);
    return accepted;
}

static bool run(const char *input, size_t length)
{
    if (!position_count)
        gather_positions();
    if (!length)
        return false;
    Session *session = positions[(unsigned char)input[0] % position_count];
    size_t steps = session_step_count(session);
    bool accepted = false;
    Text line = {0};
    Word word;
    const char *at = input + 1;
    for (int i = 0; i < MOST_LINES && next_line(&at, &word); i++) {
        text_cut(&line, 0);
        text_add_bytes(&line, word.text, (size_t)word.length);
        accepted |= try_in_game(session, text_string(&line));
        accepted |= try_as_settings(session_stack(session)->outer.scenario->game, text_string(&line));
    }
    text_free(&line);
    if (session_step_count(session) > steps && length % 8 == 0)
        require_reloading(session);
    require(session_seek(session, steps));
    session_rewind(session);
    return accepted;
}

static void add_seed(Seeds *seeds, int position, const char *lines)
{
    Text input = {0};
    text_printf(&input, "%c%s", position, lines);
    seeds_add(seeds, &input);
}

/* Questions about the action's own squares or areas, and then the action. */
static void write_play(const Session *session, Rng *rng, Text *out)
{
    Text action = {0};
    add_legal_action(session, rng, &action);
    Words words = {.at = text_string(&action)};
    Word verb, from = word_of("a1"), to = from;
    if (read_word(&words, "", &verb, NULL) && read_word(&words, "", &from, NULL) &&
        read_word(&words, "", &to, NULL))
        text_printf(out, "reach %.*s\nfield %.*s north\nwhy %.*s %.*s\npreview %s\nforce %.*s%s\n",
                    WORD(from), WORD(from), WORD(from), WORD(to), action.data, WORD(from), words.at);
    text_printf(out, "%s\n", action.length ? action.data : "roll 3 4");
    invent_directive(stack_top(session_stack(session))->scenario, rng, out);
    text_free(&action);
}

static void sow(Seeds *seeds)
{
    static const char *const others[] = {
        "fronts red\nbattles\ncorps\nraise\nbattle\n",
        "scenario\n",
        "note red Café, # at noon\nresign blue\nend\n",
        "commitment 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef\n",
        "marshal:time=0.5\nmcts:nodes=100\nveteran\nexec:true\n",
        "limit 10..30/5\nties red|blue\noption walls\nplace red a0 1..3inf\n",
    };
    if (!position_count)
        gather_positions();
    Text lines = {0};
    Rng rng = {0};
    for (int i = 0; i < position_count; i++) {
        text_cut(&lines, 0);
        write_play(positions[i], &rng, &lines);
        add_seed(seeds, i, text_string(&lines));
        add_seed(seeds, i, others[i % COUNT_OF(others)]);
    }
    /* Each line of the calculator's help that is not indented names a situation, and the others its dials. */
    Text help = {0};
    Word line, situation = {0};
    calculator_describe(NULL, NULL, &help, NULL);
    for (const char *at = text_string(&help); next_line(&at, &line);) {
        Words words = {.at = line.text};
        Word name = words_peek(&words), value = words_peek(&(Words){.at = name.text + name.length});
        if (line.text[0] != ' ') {
            situation = (Word){line.text, (int)strcspn(line.text, ":")};
            continue;
        }
        int bracket = value.text[0] == '[';
        text_cut(&lines, 0);
        text_printf(&lines, "%.*s %.*s=%.*s\n", WORD(situation), WORD(name), value.length - 2 * bracket,
                    value.text + bracket);
        add_seed(seeds, 0, text_string(&lines));
    }
    text_free(&help);
    text_free(&lines);
}

const Target action_target = {"action", sow, run};
