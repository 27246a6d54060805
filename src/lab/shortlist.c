#include "lab/shortlist.h"

#include <math.h>
#include <stdlib.h>

#include "lab/changes.h"
#include "lab/proposals.h"

/* A fault under NEAR_ENOUGH costs nothing, so among changes that all do the job the smallest wins. A piece
   more or fewer (size 3) must do three points better than no change. */
static const double NEAR_ENOUGH = 0.02, SIZE_PRICE = 0.01, HOPELESS = 0.45;

typedef struct Kept {
    Adjustment adjustment;
    struct Kept *next;
} Kept;

void recipe_write(const Recipe *recipe, Text *changes)
{
    for (int i = 0; i < recipe->count; i++)
        text_add(changes, text_string(&recipe->adjustments[i]->changes));
}

static double lean(const Recipe *recipe)
{
    return fabs(score_of(recipe->results, RED).value - 0.5);
}

double recipe_fault(const Recipe *recipe, double draws_allowed)
{
    double draws = interval_share(recipe->results[DRAW], games_of(recipe->results)).value;
    return lean(recipe) + fmax(0, draws - draws_allowed);
}

/* So one-sided that a useful change may not show in the score. */
static bool recipe_is_hopeless(const Recipe *recipe)
{
    return lean(recipe) > HOPELESS;
}

static int recipe_size(const Recipe *recipe)
{
    int size = 0;
    for (int i = 0; i < recipe->count; i++)
        size += recipe->adjustments[i]->size;
    return size;
}

double recipe_cost(const Recipe *recipe, double draws_allowed)
{
    int size = recipe_size(recipe);
    double fault = fmax(recipe_fault(recipe, draws_allowed), NEAR_ENOUGH);
    /* Where nothing shows yet, the larger change is the likelier to lead somewhere. */
    return recipe_is_hopeless(recipe) ? 1 + fault - SIZE_PRICE * size : fault + SIZE_PRICE * size;
}

bool shortlist_enter_simpler(Shortlist *shortlist, const char *file, const Recipe *base, Error *error)
{
    /* Without its last adjustment it is a recipe that was already found wanting. */
    for (int left_out = 0; left_out < base->count - 1; left_out++) {
        Recipe recipe = {0};
        for (int i = 0; i < base->count; i++)
            if (i != left_out)
                recipe.adjustments[recipe.count++] = base->adjustments[i];
        Text changes = {0};
        recipe_write(&recipe, &changes);
        /* This is refused when a later adjustment builds on the one left out. */
        Session *session = changes_apply(file, text_string(&changes), NULL, NULL);
        if (session)
            shortlist->entrants[shortlist->count++] = recipe;
        session_close(session);
        bool failed = changes.failed;
        text_free(&changes);
        if (failed)
            return refuse(error, NO_MEMORY);
    }
    return true;
}

typedef struct Gathering {
    Shortlist *shortlist;
    int ahead, count;
    bool failed;
} Gathering;

static void keep_proposal(void *context, const Lever *lever, const char *changes)
{
    Gathering *gathering = context;
    if (lever->favours == gathering->ahead)
        return;
    Kept *kept = calloc(1, sizeof *kept);
    if (!kept) {
        gathering->failed = true;
        return;
    }
    text_add(&kept->adjustment.label, lever->label);
    text_add(&kept->adjustment.changes, changes);
    kept->adjustment.size = lever->size;
    kept->next = gathering->shortlist->kept;
    gathering->shortlist->kept = kept;
    gathering->count++;
    gathering->failed |= kept->adjustment.label.failed || kept->adjustment.changes.failed;
}

bool shortlist_enter_further(Shortlist *shortlist, const char *file, const Recipe *base, Error *error)
{
    Gathering gathering = {shortlist, base->results[RED] > base->results[BLUE] ? RED : BLUE, 0, false};
    Text earlier = {0};
    recipe_write(base, &earlier);
    bool ok = proposals_visit(file, text_string(&earlier), keep_proposal, &gathering, error);
    if (ok && (earlier.failed || gathering.failed))
        ok = refuse(error, NO_MEMORY);
    text_free(&earlier);

    /* Too many are thinned evenly, so that every kind of change keeps a place. */
    const Kept *kept = shortlist->kept;
    for (int i = 0, entered = 0; ok && i < gathering.count; i++, kept = kept->next) {
        if (entered * gathering.count > i * MOST_ENTRANTS)
            continue;
        Recipe *recipe = &shortlist->entrants[shortlist->count++];
        *recipe = (Recipe){.count = base->count + 1};
        for (int j = 0; j < base->count; j++)
            recipe->adjustments[j] = base->adjustments[j];
        recipe->adjustments[base->count] = &kept->adjustment;
        entered++;
    }
    return ok;
}

void shortlist_keep_runners_up(Shortlist *shortlist, const Recipe *smaller_than)
{
    int finalists = shortlist->count;
    shortlist->count = 0;
    for (int i = 1; i < finalists; i++)
        if (!smaller_than || recipe_size(&shortlist->entrants[i]) < recipe_size(smaller_than))
            shortlist->entrants[shortlist->count++] = shortlist->entrants[i];
}

void shortlist_write(const Shortlist *shortlist, Text *variants)
{
    for (int i = 0; i < shortlist->count; i++) {
        text_printf(variants, "%c\n", VARIANT_SIGN);
        recipe_write(&shortlist->entrants[i], variants);
    }
}

/* An insertion sort, which unlike qsort orders equals alike in every C library. */
void shortlist_narrow(Shortlist *shortlist, int most, double draws_allowed)
{
    Recipe *entrants = shortlist->entrants;
    for (int i = 1; i < shortlist->count; i++) {
        Recipe recipe = entrants[i];
        double cost = recipe_cost(&recipe, draws_allowed);
        int place = i;
        for (; place > 0 && recipe_cost(&entrants[place - 1], draws_allowed) > cost; place--)
            entrants[place] = entrants[place - 1];
        entrants[place] = recipe;
    }
    if (shortlist->count > most)
        shortlist->count = most;
}

void shortlist_free(Shortlist *shortlist)
{
    for (Kept *kept = shortlist->kept, *next = NULL; kept; kept = next) {
        next = kept->next;
        text_free(&kept->adjustment.label);
        text_free(&kept->adjustment.changes);
        free(kept);
    }
    *shortlist = (Shortlist){0};
}
