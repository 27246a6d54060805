/* Both ends of docs/bots.md. An input that begins with `<` is all that a bot replies in one game, and any
   other is what `sandtable engine` reads. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/bot/bot.h"
#include "cli/bot/engine.h"
#include "cli/bot/process.h"
#include "fuzz/target.h"

static const char WAR[] = "sandtable 1\ngame marnon\nlimit 2\narea a town red\narea b town blue\nlink a b\n"
                          "place red a I 3inf\nplace blue b 3inf\nplay\nroll 2 1\n";
static const char SKIRMISH[] = "sandtable 1\ngame frontier\nboard 2 4\npiece red infantry a1 north\n"
                               "piece blue light-gun a4 south\nplay\n";

/* ---- A bot's replies ---- */

static Word replies;

/* The linker puts these in place of the real ones: no program is started, and a pipe holds its replies. */
// NOLINTBEGIN(bugprone-reserved-identifier)
bool __wrap_process_start(Process *process, const char *command, Error *error);
int __wrap_process_stop(Process *process);

bool __wrap_process_start(Process *process, const char *command, Error *error)
{
    (void)command, (void)error;
    int ends[2];
    require(replies.text && pipe(ends) == 0);
    require(write(ends[1], replies.text, (size_t)replies.length) == replies.length);
    close(ends[1]);
    *process = (Process){.id = 1, .input = open("/dev/null", O_WRONLY), .output = ends[0]};
    return true;
}

int __wrap_process_stop(Process *process)
{
    if (process->id) {
        close(process->input);
        close(process->output);
    }
    process->id = 0;
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)

static bool hear_bot(const char *input, size_t length)
{
    Session *session = open_valid(WAR);
    Bot *bot = bot_new("bot", NULL);
    Rng dice = {0};
    Error error;
    require(bot);
    replies = (Word){input, (int)length};
    int decisions = 0;
    while (!stack_over(session_stack(session))) {
        Action action;
        if (stack_top(session_stack(session))->state->actor == DICE) {
            require(session_roll(session, &dice, NULL, NULL));
        } else if (bot_decide(bot, session, &action, &error)) {
            require(session_apply(session, action, NULL, NULL));
            decisions++;
        } else {
            require(bot_forfeited(bot));
            require_reason(error.message);
            break;
        }
    }
    replies = (Word){0};
    bot_free(bot);
    session_close(session);
    return decisions > 0;
}

/* ---- The engine's input ---- */

/* Every allowance of time is gone at the second look. */
static double leaping_clock(void)
{
    static double seconds;
    return seconds += 1e4;
}

/* It would think for as long as it was asked to. The target `action` reads such agents. */
static bool counts_nodes(const char *input, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (strncasecmp(input + i, "nodes=", strlen("nodes=")) == 0)
            return true;
    return false;
}

static bool ask_engine(const char *input, size_t length)
{
    if (!length || counts_nodes(input, length))
        return false;
    char *answers = NULL;
    size_t size = 0;
    FILE *in = fmemopen((void *)input, length, "r"), *out = open_memstream(&answers, &size);
    Agent *agent = agent_new("recruit", 0, NULL);
    require(in && out && agent);
    require(engine_serve(in, out, agent, 0, leaping_clock) == 0);
    fclose(in);
    fclose(out);
    require(strlen(answers) == size && (!size || answers[size - 1] == '\n'));
    require_printable(answers);
    bool accepted = size && strncmp(answers, "error ", strlen("error ")) != 0;
    free(answers);
    return accepted;
}

static bool run(const char *input, size_t length)
{
    return input[0] == '<' ? hear_bot(input + 1, length - 1) : ask_engine(input, length);
}

static void add_loading(Seeds *seeds, const char *file, const char *requests)
{
    Text input = {0};
    Session *session = open_valid(file);
    bot_write_load(session, &input);
    session_close(session);
    text_add(&input, requests);
    seeds_add(seeds, &input);
}

static void sow(Seeds *seeds)
{
    seeds_add_string(seeds, "<first\nattack a b I 3inf\nretreat a 1inf\nend\nend\nend\nend\n");
    seeds_add_string(seeds, "<# thinking\r\n\r\n  SECOND # so\nend\nraise b 1inf\nroll 1 2\n");
    seeds_add_string(seeds, "ready\nposition {}\nscenario {}\n# a comment\n\ngo\nquit\nready\n");
    seeds_add_string(seeds, "new first-contact\r\nroll\nagent veteran\ngo\nplay end\nundo\n");
    add_loading(seeds, WAR, "go\nplay first\nroll\nplay attack a b I 3inf\nroll\nroll\nview\nsave\n");
    add_loading(seeds, WAR, "agent marshal:time=1\ngo\ndescribe\nplay resign red\ngo\n");
    add_loading(seeds, SKIRMISH, "go\nplay fire a4 a1\nroll\nroll\nagent mcts\ngo\nundo\nview\n");
    add_loading(seeds, SKIRMISH, "play end\nplay roll 6 1\nplay move a1 a3 n\nplay note red Hi\nsave\n");
}

const Target protocol_target = {"protocol", sow, run};
