#include "soak/soak.h"

#include <stdlib.h>
#include <string.h>

#include "core/ai/tactics.h"
#include "games/games.h"
#include "play/session.h"
#include "soak/invent.h"

/* Far more than the largest forces can use, even in a campaign's turn that is full of battles. */
enum { MOST_STEPS_A_ROUND = 100000 };

typedef struct Run {
    Soak *soak;
    Stack stack;
    Rng rng;
    FILE *file;
    bool umpired;
    bool skilled; /* the opponents' rules of thumb make some of the decisions */
} Run;

static void write_line(const Run *run, Text *line)
{
    if (run->file)
        fprintf(run->file, "%s\n", text_string(line));
    text_free(line);
}

static Action choose(Run *run, const Frame *top)
{
    const Game *game = top->scenario->game;
    Policy *const policies[] = {game->pick, tactics_of(game).recruit, tactics_of(game).veteran,
                                tactics_of(game).stand_still};
    int chooser = run->skilled ? between(&run->rng, 0, COUNT_OF(policies) - 1) : 0;
    return policies[chooser](top->scenario, top->state, &run->rng);
}

static bool decide(Run *run, const Frame *top, Error *error)
{
    const Game *game = top->scenario->game;
    Action action = choose(run, top);
    if (run->file) {
        Text line = {0};
        game->format(top->scenario, top->state, action, &line);
        write_line(run, &line);
    }
    if (!game->check(top->scenario, top->state, action, error))
        return false;
    game->apply(top->scenario, top->state, action, NULL);
    return true;
}

static void roll(Run *run, const Frame *top)
{
    uint8_t faces[MOST_DICE];
    rng_roll(&run->rng, faces, top->state->dice);
    if (run->file) {
        Text line = {0};
        text_add(&line, "roll");
        for (int die = 0; die < top->state->dice; die++)
            text_printf(&line, " %d", faces[die]);
        write_line(run, &line);
    }
    top->scenario->game->roll(top->scenario, top->state, faces, NULL);
}

/* Only the game knows whether it will take the line, so this one is written afterwards. */
static bool overrule(Run *run, const Frame *top)
{
    Text line = {0};
    invent_directive(top->scenario, &run->rng, &line);
    bool taken = top->scenario->game->direct(top->scenario, top->state, &(Words){.at = text_string(&line)},
                                             NULL, NULL);
    if (taken)
        write_line(run, &line);
    text_free(&line);
    return taken;
}

/* As a session saves it, since a file may leave out only a few headers that need quick play. */
static void write_battle(Run *run)
{
    Text header = {0}, line = {0};
    scenario_write(run->stack.battle.scenario, &header);
    text_add(&header, "play\n");
    for (const char *at = text_string(&header), *end; run->file && (end = strchr(at, '\n')); at = end + 1) {
        text_printf(&line, "battle %.*s", (int)(end - at), at);
        write_line(run, &line);
    }
    text_free(&header);
}

static bool invariants_hold(const Frame *frame, Error *error)
{
    return frame->scenario->game->invariants(frame->scenario, frame->state, error);
}

static bool take_step(Run *run, Error *error)
{
    const Frame *top = stack_top(&run->stack);
    if (stack_awaits_header(&run->stack)) {
        run->soak->battles++;
        if (!stack_open_battle(&run->stack, NULL, NULL, error))
            return false;
        write_battle(run);
    } else if (run->umpired && one_in(&run->rng, 4) && overrule(run, top)) {
        run->soak->directives++;
    } else {
        run->soak->actions++;
        if (top->state->actor == DICE)
            roll(run, top);
        else if (!decide(run, top, error))
            return false;
    }
    if (!invariants_hold(stack_top(&run->stack), error))
        return false;
    stack_settle(&run->stack, NULL);
    return top == stack_top(&run->stack) || invariants_hold(&run->stack.outer, error);
}

static bool play_to_the_end(Run *run, Error *error)
{
    const State *state = run->stack.outer.state;
    uint64_t first = run->soak->actions;
    for (int round = 0, steps = 0; !stack_over(&run->stack); steps++) {
        if (state->round < round || state->round > run->stack.outer.scenario->limit)
            return refuse(error, "round %d follows round %d", state->round, round);
        steps = state->round > round ? 0 : steps;
        round = state->round;
        if (steps == MOST_STEPS_A_ROUND)
            return refuse(error, "round %d does not end", round);
        if (!take_step(run, error))
            return false;
    }
    run->soak->endings[state->ending]++;
    if (run->soak->actions - first > run->soak->longest)
        run->soak->longest = run->soak->actions - first;
    return (state->result != NOBODY && state->ending != ENDING_NONE) ||
           refuse(error, "the game is over with no result");
}

static bool read_scenario(Soak *soak, uint64_t number, FILE *file, Error *error)
{
    if (soak->scenario && soak->scenario_number == number && !file)
        return true;
    Text header = {0};
    Problems problems = {0};
    invent_scenario(number, &header);
    if (file)
        fprintf(file, "%splay\n", text_string(&header));
    if (!soak->scenario || soak->scenario_number != number) {
        soak_free(soak);
        soak->scenario = scenario_parse(text_string(&header), all_games, &problems);
        soak->scenario_number = number;
    }
    text_free(&header);
    if (problems.count)
        soak_free(soak);
    return soak->scenario || refuse(error, "line %d: %s", problems.kept[0].line, problems.kept[0].message);
}

static bool play(Run *run, uint64_t number, Error *error)
{
    run->rng = rng_stream(number, 1);
    run->umpired = one_in(&run->rng, 10);
    run->skilled = one_in(&run->rng, 50);
    return read_scenario(run->soak, number / GAMES_A_SCENARIO, run->file, error) &&
           (stack_start(&run->stack, run->soak->scenario, NULL) || refuse(error, NO_MEMORY)) &&
           invariants_hold(&run->stack.outer, error) && play_to_the_end(run, error);
}

static bool check_reloading(const Frame *end, const char *bytes, size_t length, Error *error)
{
    Problems problems;
    Session *session = session_open(bytes, length, &problems);
    if (!session)
        return refuse(error, "its file is refused at line %d: %s", problems.kept[0].line,
                      problems.kept[0].message);
    bool same = memcmp(session_stack(session)->outer.state, end->state, end->scenario->state_size) == 0;
    session_close(session);
    return same || refuse(error, "its file gives another position");
}

bool soak_play(Soak *soak, uint64_t number, FILE *file, Error *error)
{
    enum { RELOAD_EVERY = 5 * GAMES_A_SCENARIO };
    char *bytes = NULL;
    size_t length = 0;
    FILE *memory = !file && number % RELOAD_EVERY == 0 ? open_memstream(&bytes, &length) : NULL;
    Run run = {.soak = soak, .file = memory ? memory : file};
    bool sound = play(&run, number, error);
    if (memory) {
        fclose(memory);
        sound = sound && check_reloading(&run.stack.outer, bytes, length, error);
        soak->reloaded++;
    }
    free(bytes);
    stack_free(&run.stack);
    return sound;
}

void soak_free(Soak *soak)
{
    scenario_free(soak->scenario);
    soak->scenario = NULL;
}
