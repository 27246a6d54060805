/* Tells which of a war's statements are its house rules, and which belong to its map and forces. */
#include "core/notation/rule_set.h"
#include "games/marnon/notation/notation.h"

static Belonging belonging(const Scenario *scenario, const char *statement)
{
    static const char *const rules[] = {"figure", "defence", "double", "activations"};
    (void)scenario;
    Words words = {.at = statement};
    if (word_find(words_peek(&words), rules, COUNT_OF(rules)) >= 0)
        return TO_RULES;
    if (words_accept(&words, "option"))
        return words_accept(&words, "retreats") ? TO_RULES : TO_EITHER;
    return words_accept(&words, "income") || words_accept(&words, "pool") ? TO_EITHER : TO_SCENARIO;
}

/* A set's statements come last, and so replace the scenario's without removing them. */
static bool displaces(const char *rule, const char *own)
{
    (void)rule;
    (void)own;
    return false;
}

/* No rule of a war names anything that the scenario defines. */
static void borrow(const Scenario *scenario, const char *own, Text *out)
{
    (void)scenario;
    (void)own;
    (void)out;
}

const RuleSetGrammar marnon_rule_sets = {belonging, displaces, borrow};
