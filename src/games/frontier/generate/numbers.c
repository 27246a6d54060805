#include "games/frontier/generate/numbers.h"

#include "games/frontier/notation/house.h"
#include "games/frontier/show/throws.h"

typedef struct NumberFinder {
    const Setup *setup;
    const Statement *statement;
    RuleNumberVisitor *visit;
    void *context;
    Text subject, label, form;
} NumberFinder;

static Word word_at(const NumberFinder *finder, int n)
{
    return frontier_nth_word(finder->statement->text, n);
}

static void offer(NumberFinder *finder, int value, int least, int most)
{
    if (least < most)
        finder->visit(finder->context, &(RuleNumber){text_string(&finder->label), value, least, most,
                                                     finder->statement->text, text_string(&finder->form)});
    text_cut(&finder->label, 0);
    text_cut(&finder->form, 0);
}

/* Offers the number that begins at `at` in the statement, if one does, as "WHAT SUBJECT". */
static void offer_at(NumberFinder *finder, const char *at, const char *what, int least, int most)
{
    const char *text = finder->statement->text;
    Word digits = {at, (int)strspn(at, "0123456789")};
    int value = 0;
    if (!digits.length || !word_number(digits, &value))
        return;
    text_printf(&finder->label, "%s %s", what, text_string(&finder->subject));
    text_printf(&finder->form, "%.*s%c%s", (int)(at - text), text, NUMBER_ITSELF, at + digits.length);
    offer(finder, value, least, most);
}

static bool any_fielded(const Setup *setup, const Who *who)
{
    for (int side = RED; side <= BLUE; side++)
        for (int slot = 0; slot < setup->forces[side].count; slot++)
            if (fits(setup, who, &setup->troops[setup->forces[side].units[slot].troop]))
                return true;
    return false;
}

static void find_in_rule(NumberFinder *finder, const TroopRule *rule)
{
    if (!any_fielded(finder->setup, &rule->who))
        return;
    frontier_write_who(finder->setup, &rule->who, &finder->subject);
    if (rule->kind == RULE_STRENGTH) {
        offer_at(finder, word_at(finder, 2).text, "Strength of", 1, MOST_STRENGTH);
    } else if (rule->kind == RULE_FIGHT) {
        offer_at(finder, word_at(finder, 3).text, "Dice in a battle for", 0, MOST_THROWN);
    } else if (rule->kind == RULE_SHOOT) {
        offer_at(finder, word_at(finder, 3).text, "Shooting range of", 1, LONGEST_RANGE);
        offer_at(finder, word_at(finder, 5).text, "Shooting dice of", 0, MOST_THROWN);
    } else if (rule->kind == RULE_GOING) {
        text_add(&finder->subject, " to enter ");
        frontier_write_terrains(finder->setup, (unsigned)rule->terrains, &finder->subject);
        offer_at(finder, word_at(finder, 3).text, "Cost for", 1, 9);
    }
}

static void find_in_modifier(NumberFinder *finder, const Modifier *modifier)
{
    if (modifier->change != CHANGE_DIE && modifier->change != CHANGE_DICE)
        return;
    static const char *const changes[2][2] = {{"Taken from each die", "Added to each die"},
                                              {"Dice lost", "Extra dice"}};
    text_add(&finder->subject, modifier->shooting ? "in shooting" : "in a battle");
    if (modifier->per != ONCE)
        text_printf(&finder->subject, " for each %s", frontier_per_names[modifier->per]);
    text_add(&finder->subject, modifier->condition_count ? ", if " : "");
    frontier_write_conditions(finder->setup, modifier, &finder->subject);
    offer_at(finder, word_at(finder, 3).text + 1,
             changes[modifier->change == CHANGE_DICE][modifier->amount > 0], 1, 9);
}

static void find_in_troop(NumberFinder *finder)
{
    int troop = frontier_find_troop(finder->setup, word_at(finder, 1));
    text_add(&finder->subject, frontier_troop_phrase(&finder->setup->troops[troop]).text);
    for (int n = 3; word_at(finder, n).length; n += 2) {
        const char *number = word_at(finder, n + 1).text;
        if (word_is(word_at(finder, n), "move"))
            offer_at(finder, number, "Move of", 0, 9);
        else if (word_is(word_at(finder, n), "power"))
            offer_at(finder, number, "Power of", 1, 6);
        else if (word_is(word_at(finder, n), "range"))
            offer_at(finder, number, "Range of", 1, LONGEST_RANGE);
    }
}

static void find_in_side_rule(NumberFinder *finder)
{
    Word side = word_at(finder, 1), count = word_at(finder, 2), before, after;
    text_add(&finder->subject, word_is(side, "any")
                                   ? "each side"
                                   : finder->setup->common.side_name[word_is(side, "red") ? RED : BLUE]);
    if (word_is(word_at(finder, 0), "exhaust"))
        offer_at(finder, count.text, "Per cent of losses that exhausts", 1, 100);
    else if (!frontier_split(count, 'd', &before, &after))
        offer_at(finder, count.text, "Activations of", 1, MOST_COUNT);
    else
        offer_at(finder, count.text, "Dice for the activations of", 1, MOST_COUNT_DICE);
    if (frontier_split(count, '+', &before, &after))
        offer_at(finder, after.text, "Activations added to the roll of", 1, MOST_COUNT);
    else if (frontier_split(count, '-', &before, &after))
        offer_at(finder, after.text, "Activations taken from the roll of", 1, MOST_COUNT);
}

static void read_row(const NumberFinder *finder, int row, int *low, int *high)
{
    Word first = word_at(finder, 2 + 2 * row), last = first;
    frontier_split(word_at(finder, 2 + 2 * row), '-', &first, &last);
    word_number(first, low);
    word_number(last, high);
}

/* Where a row begins is one number, for the row before it ends just below. */
static void find_in_table(NumberFinder *finder)
{
    for (int row = 1; word_at(finder, 2 + 2 * row).length; row++) {
        int least = 0, value = 0, most = 0;
        read_row(finder, row - 1, &least, &value);
        read_row(finder, row, &value, &most);
        Word before = word_at(finder, 2 * row), result = word_at(finder, 3 + 2 * row);
        const char *text = finder->statement->text;
        text_printf(&finder->label, "Lowest score for '%.*s' on the table '%.*s'", WORD(result),
                    WORD(word_at(finder, 1)));
        text_printf(&finder->form, "%.*s%d-%c %.*s %c-%d %s", (int)(before.text - text), text, least,
                    NUMBER_LESS_ONE, WORD(word_at(finder, 1 + 2 * row)), NUMBER_ITSELF, most, result.text);
        offer(finder, value, least + 1, most);
    }
}

static void find_in_statement(NumberFinder *finder)
{
    const Setup *setup = finder->setup;
    Word keyword = word_at(finder, 0);
    text_cut(&finder->subject, 0);
    for (int i = 0; i < setup->rule_count; i++)
        if (setup->rules[i].line == finder->statement->line)
            find_in_rule(finder, &setup->rules[i]);
    for (int i = 0; i < setup->modifier_count; i++)
        if (setup->modifiers[i].line == finder->statement->line)
            find_in_modifier(finder, &setup->modifiers[i]);
    if (word_is(keyword, "troop"))
        find_in_troop(finder);
    else if (word_is(keyword, "table"))
        find_in_table(finder);
    else if (word_is(keyword, "exhaust") || word_is(keyword, "activations"))
        find_in_side_rule(finder);
}

bool frontier_rule_numbers(const Scenario *scenario, RuleNumberVisitor *visit, void *context)
{
    NumberFinder finder = {.setup = setup_of(scenario), .visit = visit, .context = context};
    for (int i = 0; i < scenario->statement_count; i++) {
        finder.statement = &scenario->statements[i];
        find_in_statement(&finder);
    }
    bool whole = !finder.subject.failed && !finder.label.failed && !finder.form.failed;
    text_free(&finder.subject);
    text_free(&finder.label);
    text_free(&finder.form);
    return whole;
}
