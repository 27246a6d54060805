/* The page's check of a server's dice. */
#include "api/handles.h"
#include "export.h"
#include "play/fair_dice.h"

WASM_EXPORT char *wasm_verify(const sandtable_game *game, sandtable_error *error);

char *wasm_verify(const sandtable_game *game, sandtable_error *error)
{
    Text out = {0}, report = {0};
    Audit audit = fair_dice_audit(session_of(game), &report);
    put_audit(&(Json){.out = &out}, &audit, &report);
    return api_result(&out, error);
}
