/* Finds the proposal that a result confirms. */
#include "play/agreement.h"

#include <string.h>

/* The side whose proposal stands after so many steps, or NOBODY. `result` is left at what it proposes. */
static int proposer_after(const Session *session, size_t steps, Words *result)
{
    static const char *const asides[] = {"note", "rename", NULL};
    while (steps > 0 && is_listed(asides, first_word(session_step(session, steps - 1).line)))
        steps--;
    *result = (Words){.at = steps ? session_step(session, steps - 1).line : ""};
    int side = NOBODY;
    return words_accept(result, "propose") && read_side(result, &side, NULL) ? side : NOBODY;
}

int agreement_awaited(const Session *session)
{
    int proposer = proposer_after(session, session_step_count(session), &(Words){0});
    return proposer == NOBODY ? NOBODY : enemy_of(proposer);
}

int agreement_confirmed(const Session *session, size_t index)
{
    Words given = {.at = session_step(session, index).line}, proposed;
    int proposer = proposer_after(session, index, &proposed);
    bool agreed =
        proposer != NOBODY && words_accept(&given, "survivors") && strcmp(given.at, proposed.at) == 0;
    return agreed ? enemy_of(proposer) : NOBODY;
}

bool agreement_is_harmless(Word keyword)
{
    return is_listed((const char *const[]){"rename", "pick", "propose", "decline", NULL}, keyword);
}
