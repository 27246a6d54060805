/* The public header's calculator, its check of a server's dice, and its random games. */
#include "api/handles.h"
#include "lab/bench.h"
#include "play/calculator.h"
#include "play/fair_dice.h"

char *sandtable_calculator(sandtable_error *error)
{
    Text text = {0};
    calculator_describe(&(Json){.out = &text}, NULL);
    return api_result(&text, error);
}

char *sandtable_calculate(const char *request, sandtable_error *error)
{
    Text text = {0};
    Error cause;
    if (!calculator_run(request, &(Json){.out = &text}, NULL, &cause))
        return api_failure(&text, &cause, error);
    return api_result(&text, error);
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
