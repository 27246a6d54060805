#include "lab/variants/numbers.h"

#include "core/generate/levers.h"
#include "lab/variants/changes.h"

static bool visit_numbers(const Scenario *scenario, RuleNumberVisitor *visit, void *context)
{
    const Levers *levers = scenario->game->levers;
    return !levers || !levers->numbers || levers->numbers(scenario, visit, context);
}

typedef struct NumberList {
    Json *json;
    Text *text;
    int count;
} NumberList;

static void list_number(void *context, const RuleNumber *number)
{
    NumberList *list = context;
    text_printf(list->text, "rule %-3d %s: %d\n", ++list->count, number->label, number->value);
    put_object(list->json, NULL);
    put_string(list->json, "label", number->label);
    put_int(list->json, "value", number->value);
    put_int(list->json, "least", number->least);
    put_int(list->json, "most", number->most);
    put_close(list->json);
}

bool numbers_list(const Scenario *scenario, Json *json, Text *text)
{
    NumberList list = {json, text, 0};
    put_array(json, NULL);
    bool whole = visit_numbers(scenario, list_number, &list);
    put_close(json);
    text_add(text, list.count ? "" : "Its house rules have no numbers.\n");
    return whole;
}

typedef struct NumberChange {
    int wanted, value, count;
    const char *common;
    Text *variants;
    Error *error;
    bool made;
} NumberChange;

static void change_if_wanted(void *context, const RuleNumber *number)
{
    NumberChange *change = context;
    if (++change->count != change->wanted)
        return;
    if (change->value < number->least || change->value > number->most) {
        error_set(change->error, "that number goes from %d to %d, so it cannot be %d", number->least,
                  number->most, change->value);
        return;
    }
    text_printf(change->variants, "%c%s: %d\n%s", VARIANT_SIGN, number->label, change->value, change->common);
    if (number->statement)
        text_printf(change->variants, "%c%s\n", CHANGE_REMOVE, number->statement);
    text_add_char(change->variants, number->statement ? CHANGE_REPLACE : CHANGE_APPEND);
    for (const char *at = number->form; *at; at++)
        if (*at == NUMBER_ITSELF || *at == NUMBER_LESS_ONE)
            text_printf(change->variants, "%d", change->value - (*at == NUMBER_LESS_ONE));
        else
            text_add_char(change->variants, *at);
    text_add_char(change->variants, '\n');
    change->made = true;
}

bool numbers_vary(const Scenario *scenario, int number, int value, const char *common, Text *variants,
                  Error *error)
{
    NumberChange change = {number, value, 0, common, variants, error, false};
    if (!visit_numbers(scenario, change_if_wanted, &change))
        return refuse(error, NO_MEMORY);
    if (number < 1 || number > change.count)
        return refuse(error, "there is no rule %d: the house rules have %d numbers", number, change.count);
    return change.made;
}
