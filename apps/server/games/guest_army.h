/* The army that a player brings to a seat. It changes the header, but no rule and no roll. No I/O. */
#ifndef SERVER_GAMES_GUEST_ARMY_H
#define SERVER_GAMES_GUEST_ARMY_H

#include "server/store/store.h"

/* The same game, with these statements in place of all that `file` says of the side's army. Refuses a
   statement about anything else. */
Session *guest_army_enlist(const char *file, int side, const char *const *statements, int count,
                           Refusal *refusal);

#endif
