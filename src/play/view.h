/* A session as JSON and as text. web/src/engine/types.ts gives the shapes. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "play/session.h"

/* Each writes one whole object. */
void view_position(const Session *session, Json *json);
/* The scenario, with the one of the battle being fought, if any, under "battle". */
void view_scenario(const Session *session, Json *json);
/* Tells what happens before the first step, if the scenario has events. False if memory ran out. */
bool view_opening(const Session *session, Events *events);
/* Adds "thrown" to an open object: how often each side has thrown each face. */
void view_thrown(const Session *session, Json *json);

typedef void ActionVisitor(void *context, const char *action);
/* Visits each legal action, in canonical form. False if memory runs out. */
bool view_actions(const Frame *frame, ActionVisitor *visit, void *context);

/* One sentence: who is to do what, or who won and why. */
void view_prompt(const Session *session, Text *out);
/* The title, the board and the prompt, for a terminal. */
void view_draw(const Session *session, bool colour, Text *out);
/* The ground and forces of the battle that is on offer, for a real table. */
bool view_sheet(const Session *session, Text *out, Error *error);
/* Problems or warnings, as [{"line", "message"}]. */
void view_messages(Json *json, const char *key, const Error *messages, int count);
/* The roll of honour, if the game keeps one. `out` may be NULL. */
bool view_journal(const Session *session, Text *out, Error *error);
/* Adds the answer to a clean question to an open object. */
bool view_answer(const Session *session, const char *question, Json *json, Error *error);

#endif
