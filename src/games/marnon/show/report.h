/* Tells what happens, as events and marks. Each is called before the state changes, unless it says otherwise.
   Play calls these only if there is a sink, so that search pays nothing for them. */
#ifndef MARNON_SHOW_REPORT_H
#define MARNON_SHOW_REPORT_H

#include "games/marnon/rules/deed.h"
#include "games/marnon/rules/figures.h"

/* After the turn has begun. */
void marnon_report_turn(const War *war, Events *events);
/* Any roll but a combat's. */
void marnon_report_roll(const Theatre *theatre, const War *war, const uint8_t *faces, Events *events);
/* Any deed but a step or a retreat. */
void marnon_report_deed(const Theatre *theatre, const War *war, Deed deed, Events *events);
void marnon_report_march(const Theatre *theatre, const War *war, Deed step, bool onward, Events *events);
void marnon_report_capture(const Theatre *theatre, const War *war, int side, int area, Events *events);
/* After the war has ended. */
void marnon_report_end(const Theatre *theatre, const War *war, Events *events);

/* After the attack is declared. */
void marnon_report_attack(const Theatre *theatre, const War *war, bool onward, Events *events);
/* Once the blow that one part's dice strike is in Combat.suffered. */
void marnon_report_dice(const Theatre *theatre, const War *war, int part, const uint8_t *faces,
                        Events *events);
void marnon_report_losses(const Theatre *theatre, const War *war, int area, Force force, LossCause cause,
                          Events *events);
void marnon_report_retreat(const Theatre *theatre, const War *war, int refuge, Force force, Events *events);
void marnon_report_outcome(const Theatre *theatre, const War *war, bool taken, Events *events);

#endif
