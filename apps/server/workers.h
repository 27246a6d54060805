/* Threads for all that replays a game or waits for the disk, so that the event loop never does. */
#ifndef SERVER_WORKERS_H
#define SERVER_WORKERS_H

#include <event2/event.h>

#include "system/pool.h"

/* Each lane has threads of its own, so no queue of uploads or of heavy games holds up ordinary play. */
typedef enum Lane { LANE_PLAY, LANE_UPLOAD, LANE_HEAVY, LANE_COUNT } Lane;

typedef struct Workers Workers;

typedef struct Task {
    void (*work)(struct Task *task);   /* on a worker */
    void (*finish)(struct Task *task); /* then on the event loop */
    Workers *workers;
    PoolJob job;
    STAILQ_ENTRY(Task) link;
} Task;

/* NULL if the system refuses. */
Workers *workers_start(struct event_base *base);
void workers_add(Workers *workers, Lane lane, Task *task);
/* Waits for the work that is under way. No task is begun or finished after this. */
void workers_stop(Workers *workers);

#endif
