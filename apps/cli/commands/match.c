/* `sandtable match`: its options, and its result as prose or JSON. */
#include <inttypes.h>

#include "cli/arena/match.h"
#include "cli/player.h"
#include "lab/report/report.h"
#include "system/pool.h"

enum { MOST_SCENARIOS = 1000 };

static const char *const verdict_names[] = {"undecided", "stronger", "not stronger"};

static void put_standing(Json *json, const MatchScore *standing)
{
    put_int(json, "games", 2 * standing->pairs.count);
    put_int(json, "wins", standing->wins);
    put_int(json, "draws", standing->draws);
    put_int(json, "losses", standing->losses);
    put_interval(json, "score", standing_score(standing));
}

static void put_part(Json *json, const char *key, const MatchScore *standing)
{
    if (!standing->pairs.count)
        return;
    put_object(json, key);
    put_standing(json, standing);
    put_close(json);
}

static void write_json(const Match *match, Text *out)
{
    Json json = {.out = out};
    put_object(&json, NULL);
    put_standing(&json, &match->all);
    put_part(&json, "listed", &match->listed);
    put_part(&json, "generated", &match->generated);
    put_string(&json, "test", match->target > 0 ? verdict_names[match->verdict] : NULL);
    put_format(&json, "seed", "%" PRIu64, match->openings->seed);
    put_array(&json, "players");
    for (int i = 0; i < 2; i++) {
        put_object(&json, NULL);
        put_string(&json, "agent", match->specs[i]);
        put_int(&json, "forfeits", match->forfeits[i]);
        put_number(&json, "seconds", match->seconds[i]);
        put_number(&json, "longestTurn", match->longest_turn[i]);
        put_close(&json);
    }
    put_close(&json);
    put_close(&json);
    text_add_char(out, '\n');
}

static void write_standing(const char *label, const MatchScore *standing, Text *out)
{
    Interval score = standing_score(standing);
    text_printf(
        out, "  %-10s %5.1f%%  (95%%: %.1f to %.1f)  %" PRId64 " won, %" PRId64 " drawn, %" PRId64 " lost\n",
        label, 100 * score.value, 100 * score.low, 100 * score.high, standing->wins, standing->draws,
        standing->losses);
}

static void write_prose(const Match *match, Text *out)
{
    text_printf(out, "%s against %s: %" PRId64 " games, seed %" PRIu64 "\n", match->specs[0], match->specs[1],
                2 * match->all.pairs.count, match->openings->seed);
    write_standing("score", &match->all, out);
    if (match->listed.pairs.count && match->generated.pairs.count) {
        write_standing("listed", &match->listed, out);
        write_standing("generated", &match->generated, out);
    }
    if (match->target > 0)
        text_printf(out, "  test of %.0f%% against 50%%: %s\n", 100 * match->target,
                    verdict_names[match->verdict]);
    for (int i = 0; i < 2; i++) {
        text_printf(out, "  %s took %.1f s, and at most %.3f s for a turn", match->specs[i],
                    match->seconds[i], match->longest_turn[i]);
        if (match->forfeits[i])
            text_printf(out, "; it forfeited %" PRId64 " of the games", match->forfeits[i]);
        text_add_char(out, '\n');
    }
}

static int play(Match *match, bool as_json)
{
    Error error;
    if (!match_play(match, &error))
        return complain("%s", error.message);
    Text out = {0};
    (as_json ? write_json : write_prose)(match, &out);
    return print_text(&out);
}

static void check_player(const Command *command, const char *spec)
{
    Player player;
    Error error;
    if (!player_open(&player, spec, 0, thread_seconds, &error))
        usage_error(command, "%s", error.message);
    player_close(&player);
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *game = NULL, *games = NULL, *seed = NULL, *limit = NULL, *threads = NULL, *test = NULL;
    const char *rules = NULL, *grid = NULL;
    int as_json = 0;
    struct poptOption options[] = {
        {"game", 0, POPT_ARG_STRING, &game, 0, "play this game's shipped scenarios, and generated ones",
         "NAME"},
        GRID_OPTION(&grid),
        {"games", 0, POPT_ARG_STRING, &games, 0, "how many games, an even number (200)", "N"},
        {"limit", 0, POPT_ARG_STRING, &limit, 0, "give every scenario this limit", "N"},
        RULES_OPTION(&rules),
        {"test", 0, POPT_ARG_STRING, &test, 0, "stop once the score is clearly nearer this or 50", "PERCENT"},
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the seed of scenarios, dice and agents (a new one)", "N"},
        {"threads", 0, POPT_ARG_STRING, &threads, 0, "how many games at once (one a processor)", "N"},
        {"json", 0, POPT_ARG_NONE, &as_json, 0, "print the result as JSON", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 2, 2 + MOST_SCENARIOS);
    uint64_t game_count = number_option(command, "--games", games, 2, MOST_GAMES, test ? 20000 : 200);
    if (game_count % 2)
        usage_error(command, "--games must be even, as each game is played again with the sides swapped");
    if (!game && arguments.count == 2)
        usage_error(command, "name the scenarios to play, or give --game NAME");
    Openings openings = {.rules_name = rules,
                         .seed = seed_option(command, seed),
                         .hexes = grid_option(command, game ? game_named(command, game) : NULL, grid),
                         .limit = (int)number_option(command, "--limit", limit, 1, MOST_ROUNDS, 0)};
    Match match = {
        .openings = &openings,
        .specs = {arguments.words[0], arguments.words[1]},
        .pair_count = (int64_t)game_count / 2,
        .threads = (int)number_option(command, "--threads", threads, 1, MOST_THREADS, (uint64_t)core_count()),
        .target = (double)number_option(command, "--test", test, 51, 99, 0) / 100};
    check_player(command, match.specs[0]);
    check_player(command, match.specs[1]);

    bool ready = (!rules || read_rules_file(rules, &openings.rules)) &&
                 (!game || openings_add_game(&openings, game_named(command, game)));
    for (int i = 2; ready && i < arguments.count; i++)
        ready = openings_add_file(&openings, arguments.words[i], NULL);
    int status = ready ? play(&match, as_json) : EXIT_BAD_INPUT;
    openings_free(&openings);
    return status;
}

const Command match_command = {
    .name = "match",
    .usage = "AGENT AGENT [GAME...] [--game NAME] [OPTION...]",
    .summary = "measure one agent against another",
    .details = "Games are played in pairs on the same dice, with the sides swapped. The score is the first\n"
               "agent's wins and half its draws. An agent may be another program, as exec:COMMAND; one that\n"
               "dies, cheats or takes over 10 s for a decision (SANDTABLE_BOT_SECONDS) forfeits that game.",
    .example = "sandtable match veteran recruit first-contact\n"
               "sandtable match marshal:nodes=20000 veteran --game frontier --test 60",
    .run = run,
};
