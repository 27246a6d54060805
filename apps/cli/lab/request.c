/* Reads the lab's options. */
#include "cli/lab/request.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/lab/external.h"
#include "cli/lab/runner.h"
#include "cli/player.h"
#include "lab/variants/changes.h"

enum { USUAL_GAMES = 1000 };

/* The options as they were typed. */
typedef struct Given {
    const char *agents[2], *games, *until, *seed, *threads, *shard, *one_game, *output, *rules;
    const char **with, **without, **sweeps, **against;
    int balance, skip_still, json, csv, numbers;
} Given;

static Arguments read_options(const Command *command, int argc, const char **argv, Given *given)
{
    struct poptOption options[] = {
        {"red", 0, POPT_ARG_STRING, &given->agents[RED], 0, "who plays red (veteran)", "AGENT"},
        {"blue", 0, POPT_ARG_STRING, &given->agents[BLUE], 0, "who plays blue (veteran)", "AGENT"},
        {"games", 0, POPT_ARG_STRING, &given->games, 0, "how many games of each version (1000)", "N"},
        {"until", 0, POPT_ARG_STRING, &given->until, 0, "play until the plus or minus is this small", "0.01"},
        {"seed", 0, POPT_ARG_STRING, &given->seed, 0, "the seed of all the games (a new one)", "N"},
        RULES_OPTION(&given->rules),
        {"against", 0, POPT_ARG_ARGV, &given->against, 0, "compare with a variant under this rule set",
         "NAME|FILE"},
        {"with", 0, POPT_ARG_ARGV, &given->with, 0, "compare with a variant that adds this", "STATEMENT"},
        {"without", 0, POPT_ARG_ARGV, &given->without, 0, "or that takes this out", "STATEMENT"},
        {"sweep", 0, POPT_ARG_ARGV, &given->sweeps, 0, "compare with a variant for each value", "PATTERN"},
        {"numbers", 0, POPT_ARG_NONE, &given->numbers, 0, "list the house rules' numbers, for --sweep", NULL},
        {"balance", 0, POPT_ARG_NONE, &given->balance, 0, "find small changes that make it even", NULL},
        {"skip-still", 0, POPT_ARG_NONE, &given->skip_still, 0, "do not try each side standing still", NULL},
        {"replay", 0, POPT_ARG_STRING, &given->one_game, 0, "write out the study's Nth game instead", "N"},
        {"json", 0, POPT_ARG_NONE, &given->json, 0, "print the findings as JSON", NULL},
        {"csv", 0, POPT_ARG_NONE, &given->csv, 0, "print a row for each game", NULL},
        {"output", 'o', POPT_ARG_STRING, &given->output, 0,
         "FILE.html: a page with plots and maps; FILE.sand: for --balance or --replay", "FILE"},
        {"threads", 0, POPT_ARG_STRING, &given->threads, 0, "how many threads (one for each core)", "N"},
        {"shard", 0, POPT_ARG_STRING, &given->shard, 0, "play part I of N, for 'lab merge'", "I/N"},
        POPT_TABLEEND,
    };
    return parse_arguments(command, argc, argv, options, 1, INT_MAX);
}

static void forbid(const Command *command, bool clash, const char *reason)
{
    if (clash)
        usage_error(command, "%s", reason);
}

static void check_combination(const Command *command, const Given *given, const Request *request)
{
    bool varies = given->with || given->without || given->sweeps || given->against;
    bool plays = varies || given->agents[RED] || given->agents[BLUE] || given->games || given->until ||
                 given->seed || given->threads || given->shard || given->one_game || given->balance ||
                 given->skip_still || given->csv || given->rules || given->numbers;
    forbid(command, request->merge && plays, "'merge' takes only --json and -o: the shards say the rest");
    forbid(command, request->merge && request->files.count == 0, "'merge' needs the shards' files, or -");
    forbid(command, given->against && given->against[1] && (given->sweeps || given->one_game),
           "--sweep and --replay take only one --against");
    forbid(command, given->numbers && varies,
           "--numbers lists those of the scenario itself, or of its --rules");
    forbid(command, given->json && given->csv, "choose one of --json and --csv");
    forbid(command, given->sweeps && given->sweeps[1], "--sweep varies one thing at a time");
    forbid(command,
           given->balance && (varies || given->until || given->csv || given->shard || given->one_game),
           "--balance does not go with --against, --with, --without, --sweep, --until, --csv, --shard or "
           "--replay");
    forbid(command, given->shard && !given->seed, "--shard needs --seed, the same for every shard");
    forbid(command, given->shard && given->until, "--shard needs a fixed number of games, so not --until");
    forbid(command, given->shard && given->output, "a shard goes to standard output; give -o to 'lab merge'");
    forbid(command, given->one_game && !given->seed, "--replay needs the study's --seed");
    forbid(command, given->one_game && given->sweeps,
           "--replay writes one game: name its variant with --with");
    forbid(command, given->one_game && (given->json || given->csv || given->shard || request->page_path),
           "--replay writes a game file, so it does not go with --json, --csv, --shard or a page");
    forbid(command, request->game_path && !given->balance && !given->one_game,
           "-o writes a page, so its name must end in .html");
}

/* A study may take hours, so a file that could not be written is better refused before it. */
static void read_output(const Command *command, const char *path, Request *request)
{
    forbid(command, strcmp(path, "-") == 0, "standard output takes the findings, so -o needs a file");
    const char *ending = strrchr(path, '.');
    bool page = ending && (strcasecmp(ending, ".html") == 0 || strcasecmp(ending, ".htm") == 0);
    *(page ? &request->page_path : &request->game_path) = path;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    if (access(path, W_OK) != 0 && (errno != ENOENT || access(dirname(folder), W_OK) != 0))
        exit(complain("cannot write %s: %s", path, strerror(errno)));
}

static double read_until(const Command *command, const char *text)
{
    char *end = NULL;
    double margin = strtod(text, &end);
    if (*end == '%' && !end[1])
        margin /= 100;
    else if (*end)
        margin = 0;
    if (!(margin >= 0.0001 && margin <= 0.25))
        usage_error(command, "--until must be from 0.0001 to 0.25, such as 0.01 or 1%%, not '%s'", text);
    return margin;
}

static Shard read_shard(const Command *command, const char *text, int64_t games)
{
    Shard shard = {.games = games};
    const char *slash = strchr(text, '/');
    if (!slash || !word_number((Word){text, (int)(slash - text)}, &shard.number) ||
        !word_number(word_of(slash + 1), &shard.of) || shard.number < 1 || shard.number > shard.of ||
        shard.of > MOST_SHARDS)
        usage_error(command, "--shard is I/N, with I from 1 to N and N at most %d, not '%s'", MOST_SHARDS,
                    text);
    return shard;
}

static void read_changes(const Command *command, const char **statements, char sign, Request *request)
{
    const char *option = sign == CHANGE_REMOVE ? "without" : "with";
    for (; statements && *statements; statements++) {
        Error error;
        if (!changes_add(&request->changes, sign, *statements, &error))
            usage_error(command, "--%s: %s", option, error.message);
        text_printf(&request->label, "%s%s %s", request->label.length ? "; " : "", option, *statements);
    }
}

static const char *read_agent(const Command *command, const char *spec, int side)
{
    Error error;
    Player player = {0};
    if (spec && !player_open(&player, spec, 0, thread_seconds, &error))
        usage_error(command, "--%s: %s", side_word(side), error.message);
    player_close(&player);
    return spec ? spec : "veteran";
}

Request request_read(const Command *command, int argc, const char **argv)
{
    Given given = {0};
    Request request = {.files = read_options(command, argc, argv, &given)};
    request.merge = strcmp(request.files.words[0], "merge") == 0;
    if (request.merge)
        request.files = (Arguments){request.files.words + 1, request.files.count - 1};
    else if (request.files.count > 1)
        usage_error(command, "'%s' is one argument too many; put a statement in quotes",
                    request.files.words[1]);
    if (given.output)
        read_output(command, given.output, &request);
    check_combination(command, &given, &request);

    for (int side = RED; side <= BLUE; side++)
        request.plan.agents[side] = read_agent(command, given.agents[side], side);
    request.plan.external = external_players(request.plan.agents);
    request.plan.seed = seed_option(command, given.seed);
    request.plan.try_still = !given.skip_still;
    request.until = given.until ? read_until(command, given.until) : 0;
    request.games = (int64_t)number_option(command, "games", given.games, 1, MOST_GAMES,
                                           given.until ? MOST_GAMES : USUAL_GAMES);
    request.threads =
        (int)number_option(command, "threads", given.threads, 1, MOST_THREADS, (uint64_t)core_count());
    request.one_game = (int64_t)number_option(command, "replay", given.one_game, 1, MOST_GAMES, 0);
    if (given.shard)
        request.shard = read_shard(command, given.shard, request.games);
    read_changes(command, given.without, CHANGE_REMOVE, &request);
    read_changes(command, given.with, CHANGE_APPEND, &request);
    request.sweep = given.sweeps ? given.sweeps[0] : NULL;
    request.rules = given.rules;
    request.against = given.against;
    request.numbers = given.numbers;
    request.balance = given.balance;
    request.json = given.json;
    request.csv = given.csv;
    return request;
}

void request_free(Request *request)
{
    text_free(&request->changes);
    text_free(&request->label);
}
