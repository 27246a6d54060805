/* Collects the small changes that leave a scenario valid. */
#include "lab/variants/proposals.h"

#include "core/text/phrase.h"
#include "lab/variants/changes.h"

typedef struct ProposalFilter {
    Text file; /* with the earlier changes made */
    Text changes;
    ProposalVisitor *visit;
    void *context;
} ProposalFilter;

static void add_lines(Text *changes, const char *lines, char first_sign, char sign)
{
    Word line;
    for (int i = 0; lines && next_line(&lines, &line); i++)
        text_printf(changes, "%c%.*s\n", i == 0 ? first_sign : sign, line.length, line.text);
}

static void visit_if_valid(void *context, const Lever *lever)
{
    ProposalFilter *filter = context;
    text_cut(&filter->changes, 0);
    add_lines(&filter->changes, lever->remove, CHANGE_REMOVE, CHANGE_REMOVE);
    add_lines(&filter->changes, lever->add, lever->remove ? CHANGE_REPLACE : CHANGE_APPEND, CHANGE_APPEND);
    Session *changed = changes_apply(text_string(&filter->file), text_string(&filter->changes), NULL, NULL);
    if (changed && !filter->changes.failed)
        filter->visit(filter->context, lever, text_string(&filter->changes));
    session_close(changed);
}

static bool propose_limits(const Scenario *scenario, ProposalFilter *filter)
{
    Proposer proposer = {.visit = visit_if_valid, .context = filter};
    int step = (scenario->limit + 7) / 8;
    for (int steps = -2; steps <= 2; steps++) {
        int limit = scenario->limit + steps * step;
        if (steps == 0 || limit < 1 || limit > MOST_ROUNDS)
            continue;
        text_printf(&proposer.label, "A limit of %d %s%s, not %d", limit, scenario->game->round_name,
                    plural(limit), scenario->limit);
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
    ProposalFilter filter = {.visit = visit, .context = context};
    session_write(session, &filter.file);
    const Scenario *scenario = session_stack(session)->outer.scenario;
    const Levers *levers = scenario->game->levers;
    bool ok = !filter.file.failed && (!levers || levers->propose(scenario, visit_if_valid, &filter)) &&
              propose_limits(scenario, &filter) && !filter.changes.failed;
    text_free(&filter.file);
    text_free(&filter.changes);
    session_close(session);
    return ok || refuse(error, NO_MEMORY);
}
