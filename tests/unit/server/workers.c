#include <semaphore.h>

#include "server/workers.h"
#include "support/check.h"

enum { BLOCKERS = 10 };

typedef struct Probe {
    Task task;
    sem_t *barrier; /* the work waits at this, if it is set */
    int *finished;
} Probe;

static void work(Task *task)
{
    Probe *probe = (Probe *)task;
    if (probe->barrier)
        sem_wait(probe->barrier);
}

static void finish(Task *task)
{
    ++*((Probe *)task)->finished;
}

static void play_goes_on_while_every_upload_and_heavy_game_is_stuck(void **state)
{
    (void)state;
    struct event_base *base = event_base_new();
    Workers *workers = workers_start(base);
    sem_t barrier;
    sem_init(&barrier, 0, 0);
    int unstuck = 0, played = 0;
    Probe blockers[BLOCKERS], move = {{.work = work, .finish = finish}, NULL, &played};
    for (int i = 0; i < BLOCKERS; i++) {
        blockers[i] = (Probe){move.task, &barrier, &unstuck};
        workers_add(workers, i % 2 ? LANE_HEAVY : LANE_UPLOAD, &blockers[i].task);
    }
    workers_add(workers, LANE_PLAY, &move.task);
    while (!played)
        event_base_loop(base, EVLOOP_ONCE);
    assert_int_equal(unstuck, 0);

    for (int i = 0; i < BLOCKERS; i++)
        sem_post(&barrier);
    while (unstuck < BLOCKERS)
        event_base_loop(base, EVLOOP_ONCE);
    workers_stop(workers);
    event_base_free(base);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_while_every_upload_and_heavy_game_is_stuck)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
