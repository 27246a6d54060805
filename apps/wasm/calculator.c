/* The calculator, for the page. */
#include "play/calculator.h"
#include "api/handles.h"
#include "export.h"

WASM_EXPORT char *wasm_calculator(sandtable_error *error);
WASM_EXPORT char *wasm_reckon(const char *request, sandtable_error *error);

char *wasm_calculator(sandtable_error *error)
{
    Text text = {0};
    calculator_describe(&(Json){.out = &text}, NULL);
    return api_result(&text, error);
}

char *wasm_reckon(const char *request, sandtable_error *error)
{
    Text text = {0};
    Error cause;
    if (!calculator_run(request, &(Json){.out = &text}, NULL, &cause))
        return api_failure(&text, &cause, error);
    return api_result(&text, error);
}
