/* Dice that a server cannot choose and a player cannot foresee. Saved games depend on these formulas:

       history    = SHA-256 of every decision and roll so far, each in canonical form and followed by "\n"
       commitment = SHA-256(secret, history)
       block N    = SHA-256(secret, history, N in four bytes, the highest first), for N = 0, 1, ...

   Each byte of the blocks that is under 252 gives a die, byte % 6 + 1. Directives are no part of the
   history, so a note changes no roll. docs/remote.md says what this proves. */
#ifndef PLAY_FAIR_DICE_H
#define PLAY_FAIR_DICE_H

#include "play/session.h"
#include "play/sha256.h"

typedef struct Secret {
    uint8_t bytes[SHA256_BYTES];
} Secret;

/* Follows one record as it grows. Start again after steps have been taken back. */
typedef struct FairDice {
    Secret secret;
    Sha256 history;
    size_t steps; /* how many the history has taken in */
} FairDice;

FairDice fair_dice_start(const Secret *secret);

/* Each adds a step to the record: the commitment, the awaited roll, the secret. */
bool fair_dice_commit(FairDice *dice, Session *session, Error *error);
bool fair_dice_roll(FairDice *dice, Session *session, Error *error);
bool fair_dice_reveal(const FairDice *dice, Session *session, Error *error);

/* Whether a canonical line of the record is a commitment or a secret. */
bool fair_dice_owns(const char *line);

typedef enum Fairness {
    DICE_ON_TRUST, /* the record has no commitment */
    DICE_SEALED,   /* it has no secret yet */
    DICE_FAIR,
    DICE_FALSE,
} Fairness;

typedef struct Audit {
    Fairness fairness;
    size_t checked;         /* the rolls found to be right */
    size_t on_trust;        /* the rolls that were in the record before the commitment */
    const char *commitment; /* its 64 digits, in the session's record; or NULL */
} Audit;

/* Checks every roll, and adds the finding to `report` in whole sentences. */
Audit fair_dice_audit(const Session *session, Text *report);
/* {"fairness", "checked", "onTrust", "commitment", "report"}. Frees the report. */
void put_audit(Json *json, const Audit *audit, Text *report);

#endif
