#include "lab/proposals.h"

#include "lab/changes.h"

typedef struct Sieve {
    Text file; /* with the earlier changes made */
    Text changes;
    ProposalVisitor *visit;
    void *context;
} Sieve;

static void add_lines(Text *changes, const char *lines, char first_sign, char sign)
{
    Word line;
    for (int i = 0; lines && next_line(&lines, &line); i++)
        text_printf(changes, "%c%.*s\n", i == 0 ? first_sign : sign, line.length, line.text);
}

static void sift(void *context, const Lever *lever)
{
    Sieve *sieve = context;
    text_cut(&sieve->changes, 0);
    add_lines(&sieve->changes, lever->remove, CHANGE_REMOVE, CHANGE_REMOVE);
    add_lines(&sieve->changes, lever->add, lever->remove ? CHANGE_REPLACE : CHANGE_APPEND, CHANGE_APPEND);
    Session *changed = changes_apply(text_string(&sieve->file), text_string(&sieve->changes), NULL, NULL);
    if (changed && !sieve->changes.failed)
        sieve->visit(sieve->context, lever, text_string(&sieve->changes));
    session_close(changed);
}

static bool propose_limits(const Scenario *scenario, Sieve *sieve)
{
    Proposer proposer = {.visit = sift, .context = sieve};
    int step = (scenario->limit + 7) / 8;
    for (int steps = -2; steps <= 2; steps++) {
        int limit = scenario->limit + steps * step;
        if (steps == 0 || limit < 1 || limit > MOST_ROUNDS)
            continue;
        text_printf(&proposer.label, "A limit of %d %s%s, not %d", limit, scenario->game->round_name,
                    limit == 1 ? "" : "s", scenario->limit);
        proposer_renumber(&proposer, scenario, "limit", limit, "");
        proposer_offer(&proposer, LEVER_LIMIT, NOBODY, steps < 0 ? -steps : steps);
    }
    return proposer_close(&proposer);
}

bool proposals_visit(const char *file, const char *earlier, ProposalVisitor *visit, void *context,
                     Error *error)
{
    Session *session = changes_apply(file, earlier, NULL, error);
    if (!session)
        return false;
    Sieve sieve = {.visit = visit, .context = context};
    session_write(session, &sieve.file);
    const Scenario *scenario = session_stack(session)->outer.scenario;
    const Levers *levers = scenario->game->levers;
    bool ok = !sieve.file.failed && (!levers || levers->propose(scenario, sift, &sieve)) &&
              propose_limits(scenario, &sieve) && !sieve.changes.failed;
    text_free(&sieve.file);
    text_free(&sieve.changes);
    session_close(session);
    return ok || refuse(error, NO_MEMORY);
}
