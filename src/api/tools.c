/* The public header's calculator, its check of a server's dice, and its random games. */
#include "api/handles.h"
#include "core/notation/rule_set.h"
#include "lab/bench.h"
#include "play/calculator.h"
#include "play/fair_dice.h"
#include "play/shipped.h"

static char *describe(const Word *rules, sandtable_error *error)
{
    Text text = {0};
    Error cause;
    if (!calculator_describe(rules, &(Json){.out = &text}, NULL, &cause))
        return api_failure(&text, &cause, error);
    return api_result(&text, error);
}

static char *calculate(const Word *rules, const char *request, sandtable_error *error)
{
    Text text = {0};
    Error cause;
    if (!calculator_run(rules, request, &(Json){.out = &text}, NULL, &cause))
        return api_failure(&text, &cause, error);
    return api_result(&text, error);
}

char *sandtable_calculator(sandtable_error *error)
{
    return describe(NULL, error);
}

char *sandtable_calculate(const char *request, sandtable_error *error)
{
    return calculate(NULL, request, error);
}

char *sandtable_calculator_under(const char *rules, size_t length, sandtable_error *error)
{
    Word set = shipped_rules_or(file_bytes(rules, length));
    return describe(&set, error);
}

char *sandtable_calculate_under(const char *rules, size_t length, const char *request, sandtable_error *error)
{
    Word set = shipped_rules_or(file_bytes(rules, length));
    return calculate(&set, request, error);
}

char *sandtable_verify(const sandtable_game *game, sandtable_error *error)
{
    Text out = {0}, report = {0};
    Audit audit = fair_dice_audit(session_of(game), &report);
    put_audit(&(Json){.out = &out}, &audit, &report);
    return api_result(&out, error);
}

char *sandtable_bench(const sandtable_game *game, uint32_t games, uint64_t seed, sandtable_error *error)
{
    Text text = {0};
    Json json = {.out = &text};
    Bench bench;
    Error cause;
    if (!bench_run(session_stack(session_of(game)), games, seed, &bench, &cause))
        return api_failure(&text, &cause, error);
    put_object(&json, NULL);
    bench_put(&bench, &json);
    put_close(&json);
    return api_result(&text, error);
}
