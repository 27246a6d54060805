/* sandtable rules: list the shipped rule sets, print or check one, or take one out of a game. */
#include "cli/command.h"
#include "core/notation/rule_set.h"
#include "games/games.h"
#include "play/shipped.h"

static void write_table(Text *out)
{
    for (const Shipped *shipped = shipped_rule_sets; shipped->name; shipped++) {
        Scenario *set = rule_set_read(word_of(shipped->text), all_games, &(Problems){0});
        if (set)
            text_printf(out, "%-24s %-9s %s\n", shipped->name, set->game->name, set->rules.title);
        out->failed |= !set;
        scenario_free(set);
    }
    text_printf(out, "%-24s %-9s %s\n", PUBLISHED_RULES, "", "No house rules");
}

static bool write_set(const char *name, Text *out)
{
    if (!read_rules_file(name, out))
        return false;
    Problems problems;
    scenario_free(rule_set_read(file_bytes(text_string(out), out->length), all_games, &problems));
    print_problems(name, &problems);
    return problems.count == 0;
}

static bool write_rules_of(const char *game, Text *out)
{
    Session *session = open_game(game);
    if (!session)
        return false;
    rule_set_extract(session_stack(session)->outer.scenario, out);
    session_close(session);
    return true;
}

static int run(const Command *command, int argc, const char **argv)
{
    int json = 0;
    const char *game = NULL;
    struct poptOption options[] = {
        {"of", 0, POPT_ARG_STRING, &game, 0, "print this game's house rules as a rule set", "GAME"},
        {"json", 0, POPT_ARG_NONE, &json, 0, "list them as JSON, with descriptions and credits", NULL},
        POPT_TABLEEND,
    };
    Arguments arguments = parse_arguments(command, argc, argv, options, 0, 1);
    if (json + arguments.count + (game != NULL) > 1)
        usage_error(command, "choose one of a rule set, --of and --json");
    Text out = {0};
    if ((game && !write_rules_of(game, &out)) || (arguments.count && !write_set(arguments.words[0], &out))) {
        text_free(&out);
        return EXIT_BAD_INPUT;
    }
    if (json) {
        shipped_list_rules(&(Json){.out = &out}, false);
        text_add_char(&out, '\n');
    } else if (!game && !arguments.count) {
        write_table(&out);
    }
    return print_text(&out);
}

const Command rules_command = {
    .name = "rules",
    .usage = "[--json | NAME|FILE | --of GAME]",
    .summary = "list the shipped rule sets, or print one",
    .details =
        "A rule set is a file of house rules that fits any battle, or any war. Every command that starts a\n"
        "game takes one with --rules. Given a FILE, this command checks it.",
    .example = "sandtable rules\nsandtable rules rifle-and-nerve > mine.rules\n"
               "sandtable rules --of first-contact",
    .run = run,
};
