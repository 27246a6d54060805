/* Seeded attacks of every kind, and veterans to fight them out. */
#ifndef BENCH_ATTACKS_H
#define BENCH_ATTACKS_H

#include "games/campaign/notation/notation.h"
#include "play/session.h"

/* A campaign in which an attack has just been declared. Both sides have a refuge. */
Session *random_attack(Rng *rng);
MapAttack attack_of(const Session *session);

/* One veteran's decision, or one roll, in the top frame. */
void veteran_step(Stack *stack, Rng *rng, Events *events);

_Noreturn void give_up(const char *message);

#endif
