/* The events. The rules call these only if events_told, so that search builds no sentence. */
#ifndef FRONTIER_SHOW_TELL_H
#define FRONTIER_SHOW_TELL_H

#include "games/frontier/rules/decision.h"
#include "games/frontier/rules/sequence.h"

/* These are told before the position changes. */
void frontier_tell_set(const Setup *setup, const Position *position, Decision set, Events *events);
void frontier_tell_move(const Setup *setup, const Position *position, Decision move, Events *events);
void frontier_tell_leave(const Setup *setup, const Position *position, int id, int points, Events *events);
void frontier_tell_fall(const Setup *setup, const Position *position, int face, Events *events);
void frontier_tell_effect(const Setup *setup, const Position *position, int face, Events *events);
void frontier_tell_melee(const Setup *setup, const Position *position, const uint8_t *faces, Events *events);

/* These are told after. */
void frontier_tell_deployment(const Setup *setup, int side, Events *events);
void frontier_tell_sequence(const Setup *setup, const Position *position, Events *events);
void frontier_tell_initiative(const Setup *setup, const Position *position, const uint8_t *faces,
                              Events *events);
void frontier_tell_turn(const Setup *setup, int side, Events *events);
/* Of a piece that is due, whether it found room or still waits. */
void frontier_tell_arrival(const Setup *setup, const Position *position, int id, Events *events);
void frontier_tell_face(const Setup *setup, const Position *position, int id, int faced, Events *events);
void frontier_tell_shot(const Setup *setup, const Position *position, Events *events);
void frontier_tell_attack(const Setup *setup, const Position *position, Events *events);
void frontier_tell_removal(const Setup *setup, const Position *position, int id, Cause cause, Events *events);
void frontier_tell_follow_up(const Setup *setup, const Position *position, int id, bool advanced,
                             Events *events);
void frontier_tell_objective(const Setup *setup, const Position *position, int index, int previous,
                             Events *events);
void frontier_tell_end(const Setup *setup, const Position *position, Events *events);

#endif
