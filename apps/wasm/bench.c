/* `sandtable bench` in WebAssembly, to compare speed and signature with the native program. */
#include "lab/bench.h"
#include "api/handles.h"
#include "export.h"

WASM_EXPORT char *wasm_bench(const sandtable_game *game, uint32_t games, uint32_t seed,
                             sandtable_error *error);

char *wasm_bench(const sandtable_game *game, uint32_t games, uint32_t seed, sandtable_error *error)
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
