/* Keeps signals from ending a game that is unsaved. */
#ifndef CLI_PLAY_SIGNALS_H
#define CLI_PLAY_SIGNALS_H

#include <stdbool.h>

/* From now on Ctrl-C only hurries the computer. A request to end, such as SIGTERM, also ends the input. */
void signals_catch(void);
/* Whether the computer should move at once. */
bool signals_hurry(void);
void signals_forget_hurry(void);
/* The signal that asked the program to end, or 0. */
int signals_stop(void);
/* If there was one, ends the program by it. */
void signals_end_if_stopped(void);

#endif
