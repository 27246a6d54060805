/* The page's check of a server's dice. */
#include "api/handles.h"
#include "export.h"
#include "play/fair_dice.h"

/* {"fairness", "checked", "onTrust", "commitment", "report"} */
WASM_EXPORT char *wasm_verify(const sandtable_game *game, sandtable_error *error);

char *wasm_verify(const sandtable_game *game, sandtable_error *error)
{
    static const char *const names[] = {
        [DICE_ON_TRUST] = "trust", [DICE_SEALED] = "sealed", [DICE_FAIR] = "fair", [DICE_FALSE] = "false"};
    Text out = {0}, report = {0};
    Audit audit = fair_dice_audit(session_of(game), &report);
    Json json = {.out = &out};
    put_object(&json, NULL);
    put_string(&json, "fairness", names[audit.fairness]);
    put_int(&json, "checked", (int64_t)audit.checked);
    put_int(&json, "onTrust", (int64_t)audit.on_trust);
    put_string(&json, "commitment", audit.commitment);
    put_text(&json, "report", &report);
    put_close(&json);
    return api_result(&out, error);
}
