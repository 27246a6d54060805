/* The campaign's journal: a war's, and the questions about a battle that need its divisions' names. */
#include "games/campaign/show/show.h"
#include "games/marnon/show/divisions.h"

static bool ask(const Scenario *scenario, const State *state, const Journal *journal, Words *question,
                Json *json, Error *error)
{
    if (words_accept(question, "reckon"))
        return campaign_reckon(scenario, state, journal, question, json, error);
    if (words_accept(question, "battle"))
        return campaign_ask_battle(scenario, state, journal, question, json, error);
    return divisions_ask(scenario, state, journal, question, json, error);
}

const JournalRules campaign_journal = {
    .size = sizeof(Divisions),
    .keep_up = divisions_keep_up,
    .directives = divisions_directives,
    .direct = divisions_direct,
    .questions = (const char *const[]){"honours", "divisions", "scenario", "reckon", "battle", NULL},
    .ask = ask,
    .view = divisions_view,
    .write = honours_write,
};
