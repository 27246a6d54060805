/* sandtable selfplay: let two agents play to the end, and print the game file. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/command.h"
#include "cli/player.h"
#include "core/army/army.h"
#include "lab/matchup.h"

/* A program that hangs, dies or cheats resigns, so that the file still holds a finished game. */
static bool play_out(Session *session, Player players[2], uint64_t seed, Error *error)
{
    const Contestant sides[2] = {player_contestant(&players[RED], session),
                                 player_contestant(&players[BLUE], session)};
    if (matchup_record(session, sides, seed, error))
        return true;
    for (int side = RED; side <= BLUE; side++) {
        if (player_forfeited(&players[side])) {
            complain("%s forfeits: %s", army_label(session_stack(session)->outer.scenario, side),
                     error->message);
            return session_play(session, side == RED ? "resign red" : "resign blue", NULL, error);
        }
    }
    return false;
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *specs[2] = {NULL, NULL}, *seed_text = NULL;
    const char *rules = NULL;
    struct poptOption options[] = {
        RULES_OPTION(&rules),
        {"red", 0, POPT_ARG_STRING, &specs[RED], 0, "who plays red (recruit)", "AGENT"},
        {"blue", 0, POPT_ARG_STRING, &specs[BLUE], 0, "who plays blue (recruit)", "AGENT"},
        {"seed", 0, POPT_ARG_STRING, &seed_text, 0, "the seed of the dice and the agents (a new one)", "N"},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    uint64_t seed = seed_option(command, seed_text);
    Player players[2] = {0};
    Error error;
    for (int side = RED; side <= BLUE; side++)
        if (!player_open(&players[side], specs[side] ? specs[side] : "recruit", seed, wall_seconds, &error))
            usage_error(command, "--%s: %s", side_word(side), error.message);

    Session *session = open_game_under(arguments.words[0], rules);
    int status = EXIT_BAD_INPUT;
    if (session && !seed_text)
        fprintf(stderr, "Playing with --seed %" PRIu64 "\n", seed);
    Text out = {0};
    if (session && play_out(session, players, seed, &error) && session_save(session, &out, &error))
        status = print_text(&out);
    else if (session)
        complain("%s", error.message);
    text_free(&out);
    player_close(&players[RED]);
    player_close(&players[BLUE]);
    session_close(session);
    return status;
}

const Command selfplay_command = {
    .name = "selfplay",
    .usage = "GAME [--red AGENT] [--blue AGENT] [--seed N]",
    .summary = "let two agents play to the end, and print the game file",
    .details = "AGENT is random, recruit, veteran, marshal, mcts or exec:COMMAND. Play goes on from the\n"
               "file's last action.",
    .example = "sandtable selfplay first-contact --red veteran --blue recruit --seed 1 > battle.sand",
    .run = run,
};
