/* Lists the numbers in a war's rules for the lab to vary, whether the scenario states them or not. */
#include "games/marnon/generate/generate.h"
#include "games/marnon/show/rules.h"
#include "games/marnon/show/show.h"

typedef struct NumberLister {
    RuleNumberVisitor *visit;
    void *context;
    Text label, form;
    bool failed;
} NumberLister;

/* A later statement replaces an earlier one, so none need be taken out. */
static void offer(NumberLister *lister, int value, int least, int most)
{
    lister->failed |= lister->label.failed || lister->form.failed;
    lister->visit(lister->context, &(RuleNumber){text_string(&lister->label), value, least, most, NULL,
                                                 text_string(&lister->form)});
    text_cut(&lister->label, 0);
    text_cut(&lister->form, 0);
}

static void list_figure(NumberLister *lister, const HouseRules *rules, int kind)
{
    static const char *const words[] = {"cost", "attack", "defence"};
    static const char *const labels[] = {"Cost", "Dice in attack", "Dice in defence"};
    int values[] = {rules->cost[kind], rules->attack[kind], rules->defence[kind]};
    for (int open = 0; open < COUNT_OF(words); open++) {
        text_printf(&lister->label, "%s of %s", labels[open], marnon_figures_phrase(kind, 1).text);
        text_printf(&lister->form, "figure %s", marnon_kind_words[kind]);
        for (int i = 0; i < COUNT_OF(words); i++)
            if (i == open)
                text_printf(&lister->form, " %s %c", words[i], NUMBER_ITSELF);
            else
                text_printf(&lister->form, " %s %d", words[i], values[i]);
        offer(lister, values[open], open == 0, open == 0 ? MOST_FIGURE_COST : MOST_FIGURE_DICE);
    }
}

static void list_activations(NumberLister *lister, const char *side, const char *name, DicedNumber count)
{
    text_printf(&lister->label, "%s of %s", count.dice ? "Dice for the activations" : "Activations", name);
    text_printf(&lister->form, "activations %s %c", side, NUMBER_ITSELF);
    if (count.dice == 0) {
        offer(lister, count.plus, 1, MOST_COUNT);
        return;
    }
    text_printf(&lister->form, "d%d%+d", count.sides, count.plus);
    offer(lister, count.dice, 1, MOST_COUNT_DICE);
    bool less = count.plus < 0;
    text_printf(&lister->label, "%s the activations of %s", less ? "Taken from" : "Added to", name);
    text_printf(&lister->form, "activations %s %dd%d%c%c", side, count.dice, count.sides, less ? '-' : '+',
                NUMBER_ITSELF);
    offer(lister, less ? -count.plus : count.plus, less, MOST_COUNT);
}

static void list_map_numbers(NumberLister *lister, const Setup *setup)
{
    for (const Crossing *way = setup->crossings; way < setup->crossings + setup->crossing_count; way++) {
        const Area *from = &setup->areas[way->ends[0]], *to = &setup->areas[way->ends[1]];
        text_printf(&lister->label, "Troops that may cross between %s and %s", from->name, to->name);
        text_printf(&lister->form, "crossing %s %s %c", from->id, to->id, NUMBER_ITSELF);
        offer(lister, way->limit, 1, MOST_OF_A_KIND);
    }
    for (const Area *area = setup->areas; area < setup->areas + setup->area_count; area++) {
        if (area->revenue == 0)
            continue;
        text_printf(&lister->label, "Revenue of %s", area->name);
        text_printf(&lister->form, "revenue %s %c", area->id, NUMBER_ITSELF);
        offer(lister, area->revenue, 0, MOST_REVENUE);
    }
}

bool marnon_rule_numbers(const Scenario *scenario, RuleNumberVisitor *visit, void *context)
{
    const Setup *setup = setup_of(scenario);
    NumberLister lister = {.visit = visit, .context = context};
    for (int kind = 0; kind < TROOP_KINDS; kind++)
        list_figure(&lister, &setup->rules, kind);
    for (int land = 0; land < LAND_KINDS; land++) {
        text_printf(&lister.label, "Extra dice for defending %s", marnon_land_phrases[land]);
        text_printf(&lister.form, "defence %s %c", marnon_land_words[land], NUMBER_ITSELF);
        offer(&lister, setup->rules.land_dice[land], 0, MOST_LAND_DICE);
    }
    bool alike = same_activations(setup->armies[RED].activations, setup->armies[BLUE].activations);
    for (int side = RED; side <= (alike ? RED : BLUE); side++)
        list_activations(&lister, alike ? "any" : side_word(side),
                         alike ? "each side" : army_name(setup, side), setup->armies[side].activations);
    list_map_numbers(&lister, setup);
    text_free(&lister.label);
    text_free(&lister.form);
    return !lister.failed;
}
