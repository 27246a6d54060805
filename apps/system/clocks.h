/* Time on the wall, and the time that this thread has had on a processor. */
#ifndef SYSTEM_CLOCKS_H
#define SYSTEM_CLOCKS_H

double wall_seconds(void);
double thread_seconds(void);

#endif
