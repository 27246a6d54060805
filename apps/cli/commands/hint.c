/* sandtable hint: say what an agent would do next, and why. */
#include "cli/command.h"
#include "cli/player.h"
#include "play/view.h"

static int refuse_position(const Session *session)
{
    Text prompt = {0};
    view_prompt(session, &prompt);
    bool over = stack_over(session_stack(session));
    int status = complain("there is no decision to make, as %s. %s",
                          over ? "the game is over" : "a roll is awaited", text_string(&prompt));
    text_free(&prompt);
    return status;
}

static int print_hint(const Player *player, const Frame *frame, Action action, bool as_json)
{
    Text line = {0}, order = {0}, reason = {0}, out = {0};
    frame->scenario->game->format(frame->scenario, frame->state, action, &line);
    frame->scenario->game->order(frame->scenario, frame->state, action, &order);
    if (player->timed.agent)
        agent_reason(player->timed.agent, &reason);
    else
        text_add(&reason, "The program gives no reason.");
    if (as_json) {
        Json json = {.out = &out};
        put_object(&json, NULL);
        put_string(&json, "action", text_string(&line));
        put_string(&json, "order", text_string(&order));
        put_string(&json, "reason", text_string(&reason));
        put_close(&json);
        text_add_char(&out, '\n');
    } else {
        text_printf(&out, "%s\n%s\n%s\n", text_string(&line), text_string(&order), text_string(&reason));
    }
    out.failed |= line.failed || order.failed || reason.failed;
    text_free(&line);
    text_free(&order);
    text_free(&reason);
    return print_text(&out);
}

static int give_hint(Player *player, const Session *session, bool as_json)
{
    const Frame *frame = stack_top(session_stack(session));
    if (!side_to_act(frame->state))
        return refuse_position(session);
    Action action;
    Error error;
    if (!player_decide(player, session, &action, &error))
        return complain("%s", error.message);
    return print_hint(player, frame, action, as_json);
}

static int run(const Command *command, int argc, const char **argv)
{
    const char *agent = NULL, *seed = NULL;
    int as_json = 0;
    const char *rules = NULL;
    struct poptOption options[] = {
        RULES_OPTION(&rules),
        {"agent", 0, POPT_ARG_STRING, &agent, 0, "whose advice to take (default: marshal)", "AGENT"},
        {"seed", 0, POPT_ARG_STRING, &seed, 0, "the agent's seed (default: 1)", "N"},
        {"json", 0, POPT_ARG_NONE, &as_json, 0, "print the action, order and reason as JSON", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 1, 1);
    Player player;
    Error error;
    if (!player_open_alone(&player, agent ? agent : "marshal",
                           number_option(command, "--seed", seed, 0, UINT64_MAX, 1), &error))
        usage_error(command, "%s", error.message);
    Session *session = open_game_under(arguments.words[0], rules);
    int status = session ? give_hint(&player, session, as_json) : EXIT_BAD_INPUT;
    player_close(&player);
    session_close(session);
    return status;
}

const Command hint_command = {
    .name = "hint",
    .usage = "GAME [OPTION...]",
    .summary = "say what an agent would do next, and why",
    .details = "Prints the action, the same as an order, and the reason.",
    .example = "sandtable hint saved.sand\nsandtable hint saved.sand --agent marshal:time=5 --json",
    .run = run,
};
