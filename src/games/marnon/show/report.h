/* Tells what happens, as events and marks. Each is called before the state changes, unless it says otherwise.
   Play calls these only if there is a sink, so that search pays nothing for them. */
#ifndef MARNON_SHOW_REPORT_H
#define MARNON_SHOW_REPORT_H

#include "games/marnon/rules/decision.h"
#include "games/marnon/rules/figures.h"

/* After the turn has begun. */
void marnon_report_turn(const Position *position, Events *events);
/* Any roll but a combat's. */
void marnon_report_roll(const Setup *setup, const Position *position, const uint8_t *faces, Events *events);
/* Any decision but a step or a retreat. */
void marnon_report_deed(const Setup *setup, const Position *position, Decision decision, Events *events);
void marnon_report_march(const Setup *setup, const Position *position, Decision step, bool onward,
                         Events *events);
void marnon_report_capture(const Setup *setup, const Position *position, int side, int area, Events *events);
/* After the war has ended. */
void marnon_report_end(const Setup *setup, const Position *position, Events *events);

/* After the attack is declared. */
void marnon_report_attack(const Setup *setup, const Position *position, bool onward, Events *events);
/* Once the blow that one part's dice strike is in Combat.suffered. */
void marnon_report_dice(const Setup *setup, const Position *position, int part, const uint8_t *faces,
                        Events *events);
void marnon_report_losses(const Setup *setup, const Position *position, int area, Force force,
                          LossCause cause, Events *events);
void marnon_report_retreat(const Setup *setup, const Position *position, int refuge, Force force,
                           Events *events);
void marnon_report_outcome(const Setup *setup, const Position *position, bool taken, Events *events);

#endif
