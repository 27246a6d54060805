/* Makes, prices and ranks the sets of changes that the balancer tries. */
#include "lab/balance/candidates.h"

#include <math.h>
#include <stdlib.h>

#include "lab/variants/proposals.h"

/* A fault under NEAR_ENOUGH costs nothing, so among changes that all do the job the smallest wins. A piece
   more or fewer (size 3) must do three points better than no change. */
static const double NEAR_ENOUGH = 0.02, SIZE_PRICE = 0.01, HOPELESS = 0.45;

typedef struct AdjustmentNode {
    Adjustment adjustment;
    struct AdjustmentNode *next;
} AdjustmentNode;

void change_set_write(const ChangeSet *set, Text *changes)
{
    for (int i = 0; i < set->count; i++)
        text_add(changes, text_string(&set->adjustments[i]->changes));
}

static double lean(const ChangeSet *set)
{
    return fabs(score_of(set->results, RED).value - 0.5);
}

double change_set_fault(const ChangeSet *set, double draws_allowed)
{
    double draws = interval_share(set->results[DRAW], games_of(set->results)).value;
    return lean(set) + fmax(0, draws - draws_allowed);
}

/* So one-sided that a useful change may not show in the score. */
static bool change_set_is_hopeless(const ChangeSet *set)
{
    return lean(set) > HOPELESS;
}

static int change_set_size(const ChangeSet *set)
{
    int size = 0;
    for (int i = 0; i < set->count; i++)
        size += set->adjustments[i]->size;
    return size;
}

double change_set_cost(const ChangeSet *set, double draws_allowed)
{
    int size = change_set_size(set);
    double fault = fmax(change_set_fault(set, draws_allowed), NEAR_ENOUGH);
    /* Where nothing shows yet, the larger change is the likelier to lead somewhere. */
    return change_set_is_hopeless(set) ? 1 + fault - SIZE_PRICE * size : fault + SIZE_PRICE * size;
}

bool candidates_enter_simpler(Candidates *candidates, const char *file, const ChangeSet *base, Error *error)
{
    /* Without its last adjustment it is a set that was already found wanting. */
    for (int left_out = 0; left_out < base->count - 1; left_out++) {
        ChangeSet set = {0};
        for (int i = 0; i < base->count; i++)
            if (i != left_out)
                set.adjustments[set.count++] = base->adjustments[i];
        Text changes = {0};
        change_set_write(&set, &changes);
        /* This is refused when a later adjustment builds on the one left out. */
        Session *session = changes_apply(file, text_string(&changes), NULL, NULL);
        if (session)
            candidates->sets[candidates->count++] = set;
        session_close(session);
        bool failed = changes.failed;
        text_free(&changes);
        if (failed)
            return refuse(error, NO_MEMORY);
    }
    return true;
}

typedef struct ProposalCollector {
    Candidates *candidates;
    int ahead, count;
    bool failed;
} ProposalCollector;

static void keep_proposal(void *context, const Lever *lever, const char *changes)
{
    ProposalCollector *collector = context;
    if (lever->favours == collector->ahead)
        return;
    AdjustmentNode *kept = calloc(1, sizeof *kept);
    if (!kept) {
        collector->failed = true;
        return;
    }
    text_add(&kept->adjustment.label, lever->label);
    text_add(&kept->adjustment.changes, changes);
    kept->adjustment.size = lever->size;
    kept->next = collector->candidates->kept;
    collector->candidates->kept = kept;
    collector->count++;
    collector->failed |= kept->adjustment.label.failed || kept->adjustment.changes.failed;
}

bool candidates_enter_further(Candidates *candidates, const char *file, const ChangeSet *base, Error *error)
{
    ProposalCollector collector = {candidates, base->results[RED] > base->results[BLUE] ? RED : BLUE, 0,
                                   false};
    Text earlier = {0};
    change_set_write(base, &earlier);
    bool ok = proposals_visit(file, text_string(&earlier), keep_proposal, &collector, error);
    if (ok && (earlier.failed || collector.failed))
        ok = refuse(error, NO_MEMORY);
    text_free(&earlier);

    /* Too many are thinned evenly, so that every kind of change keeps a place. */
    const AdjustmentNode *kept = candidates->kept;
    for (int i = 0, entered = 0; ok && i < collector.count; i++, kept = kept->next) {
        if (entered * collector.count > i * MOST_CANDIDATES)
            continue;
        ChangeSet *set = &candidates->sets[candidates->count++];
        *set = (ChangeSet){.count = base->count + 1};
        for (int j = 0; j < base->count; j++)
            set->adjustments[j] = base->adjustments[j];
        set->adjustments[base->count] = &kept->adjustment;
        entered++;
    }
    return ok;
}

void candidates_keep_runners_up(Candidates *candidates, const ChangeSet *smaller_than)
{
    int finalists = candidates->count;
    candidates->count = 0;
    for (int i = 1; i < finalists; i++)
        if (!smaller_than || change_set_size(&candidates->sets[i]) < change_set_size(smaller_than))
            candidates->sets[candidates->count++] = candidates->sets[i];
}

void candidates_write(const Candidates *candidates, Text *variants)
{
    for (int i = 0; i < candidates->count; i++) {
        text_printf(variants, "%c\n", VARIANT_SIGN);
        change_set_write(&candidates->sets[i], variants);
    }
}

/* An insertion sort, which unlike qsort orders equals alike in every C library. */
void candidates_narrow(Candidates *candidates, int most, double draws_allowed)
{
    ChangeSet *sets = candidates->sets;
    for (int i = 1; i < candidates->count; i++) {
        ChangeSet set = sets[i];
        double cost = change_set_cost(&set, draws_allowed);
        int place = i;
        for (; place > 0 && change_set_cost(&sets[place - 1], draws_allowed) > cost; place--)
            sets[place] = sets[place - 1];
        sets[place] = set;
    }
    if (candidates->count > most)
        candidates->count = most;
}

void candidates_free(Candidates *candidates)
{
    for (AdjustmentNode *kept = candidates->kept, *next = NULL; kept; kept = next) {
        next = kept->next;
        text_free(&kept->adjustment.label);
        text_free(&kept->adjustment.changes);
        free(kept);
    }
    *candidates = (Candidates){0};
}
