/* cmocka, with the headers that it needs, and the steps that most tests take. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "play/session.h"

/* Each of these fails the test, with the engine's message, if it does not go as its name says. */

/* A whole file, from `sandtable 1`. */
Session *open_text(const char *file);
/* Plays each line of `lines`. */
void play_lines(Session *session, const char *lines);
/* The line is refused with a message that holds `fragment`, and the game is unchanged. */
void assert_refused(Session *session, const char *line, const char *fragment);
/* The file's first problem is on that line, and its message holds `fragment`. */
void assert_file_refused(const char *file, int line, const char *fragment);
void assert_contains(const char *text, const char *fragment);

const Frame *top_frame(const Session *session);

#endif
