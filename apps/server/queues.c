/* Runs each game's requests one at a time on the workers, and caches the games last used. */
#include "server/queues.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "server/http/stream.h"

/* Games that are not in use stay in memory up to this much, the most recent first. */
enum { CACHE_BYTES = 64 * MIB };

typedef struct QueuedCall {
    Task task; /* first */
    struct GameQueue *queue;
    PendingCall pending;
    Lane lane;
    bool done;
    bool moved; /* the game turned out to be heavy, and the call has yet to run */
    STAILQ_ENTRY(QueuedCall) link;
} QueuedCall;

typedef struct GameQueue {
    GameId id; /* first, as the key by which it is found */
    GameQueues *queues;
    LoadedGame game;                /* a worker's for as long as there are jobs */
    STAILQ_HEAD(, QueuedCall) jobs; /* the first is under way */
    Subscribers subscribers;
    size_t cached; /* its part of GameQueues.cached; 0 unless it is in the cache */
    TAILQ_ENTRY(GameQueue) link;
} GameQueue;

struct GameQueues {
    Workers *workers;
    Limiter *limiter;
    const Limits *limits;
    void *tree;
    TAILQ_HEAD(, GameQueue) cache; /* the longest unused first */
    size_t cached;
    int streams;
};

static int compare_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(GameId));
}

/* ---- The life of a queue ---- */

static void remove_from_cache(GameQueue *queue)
{
    if (queue->cached)
        TAILQ_REMOVE(&queue->queues->cache, queue, link);
    queue->queues->cached -= queue->cached;
    queue->cached = 0;
}

static void free_queue(GameQueue *queue)
{
    remove_from_cache(queue);
    tdelete(queue, &queue->queues->tree, compare_ids);
    game_unload(&queue->game);
    free(queue);
}

static void free_if_unused(GameQueue *queue)
{
    if (STAILQ_EMPTY(&queue->jobs) && LIST_EMPTY(&queue->subscribers.streams) && !queue->cached)
        free_queue(queue);
}

static void add_to_cache(GameQueue *queue)
{
    GameQueues *queues = queue->queues;
    /* A game that nobody has joined may expire, and a copy would outlive it. */
    if (!queue->game.metadata.seats[RED].joined && !queue->game.metadata.seats[BLUE].joined)
        game_unload(&queue->game);
    if (queue->game.metadata.revision) {
        queue->cached = sizeof *queue + game_bytes(&queue->game);
        queues->cached += queue->cached;
        TAILQ_INSERT_TAIL(&queues->cache, queue, link);
    }
    /* The game just used stays, even if it is larger than the whole cache. */
    for (GameQueue *oldest = TAILQ_FIRST(&queues->cache), *next;
         oldest && oldest != queue && queues->cached > CACHE_BYTES; oldest = next) {
        next = TAILQ_NEXT(oldest, link);
        remove_from_cache(oldest);
        game_unload(&oldest->game);
        free_if_unused(oldest);
    }
    free_if_unused(queue);
}

static void on_stream_closed(void *context)
{
    GameQueue *queue = context;
    queue->queues->streams--;
    free_if_unused(queue);
}

static GameQueue *queue_for(GameQueues *queues, const GameId *id)
{
    GameQueue **found = tfind(id, &queues->tree, compare_ids);
    if (found)
        return *found;
    GameQueue *queue = malloc(sizeof *queue);
    if (!queue)
        return NULL;
    *queue =
        (GameQueue){.id = *id,
                    .queues = queues,
                    .game.metadata.id = *id,
                    .subscribers = {.limiter = queues->limiter, .left = on_stream_closed, .context = queue}};
    STAILQ_INIT(&queue->jobs);
    if (tsearch(queue, &queues->tree, compare_ids))
        return queue;
    free(queue);
    return NULL;
}

/* ---- Jobs ---- */

static void work(Task *task)
{
    QueuedCall *job = (QueuedCall *)task;
    LoadedGame *game = &job->queue->game;
    ApiCall *call = &job->pending.call;
    if (job->lane == LANE_PLAY && !game_read_metadata(game, call->store, &call->refusal))
        return;
    job->moved = job->lane == LANE_PLAY && game->metadata.heavy;
    job->done = !job->moved && job->pending.run(call, game);
}

static void start(QueuedCall *job)
{
    if (job->pending.reply_kind == REPLY_CREATED)
        job->lane = job->pending.call.body_length > HEAVY_BYTES ? LANE_HEAVY : LANE_UPLOAD;
    else
        job->lane = job->queue->game.metadata.heavy ? LANE_HEAVY : LANE_PLAY;
    workers_add(job->queue->queues->workers, job->lane, &job->task);
}

static bool answer_with_stream(GameQueue *queue, PendingCall *pending)
{
    ApiCall *call = &pending->call;
    int most = queue->queues->limits->of[LIMIT_STREAMS];
    if (queue->queues->streams >= most) {
        limits_log(queue->queues->limits, LIMIT_STREAMS);
        return deny(&call->refusal, STATUS_UNAVAILABLE, "the server has its %d streams; try again soon",
                    most);
    }
    if (!subscribers_add(&queue->subscribers, pending->request, call->revision, &call->reply))
        return deny(&call->refusal, STATUS_FAULT, NO_MEMORY);
    queue->queues->streams++;
    return true;
}

static bool answer(GameQueue *queue, PendingCall *pending)
{
    ApiCall *call = &pending->call;
    if (pending->reply_kind == REPLY_STREAM)
        return answer_with_stream(queue, pending);
    /* Only a reading can be refused now: a change has been stored, and must be acknowledged. */
    if (pending->reply_kind == REPLY_FILE &&
        !limiter_reserve(queue->queues->limiter, pending->request, call->reply.length, &call->refusal))
        return false;
    reply_text(pending->request, pending->reply_kind == REPLY_CREATED ? STATUS_CREATED : STATUS_OK,
               pending->reply_kind == REPLY_FILE ? "text/plain; charset=utf-8" : JSON_TYPE, &call->reply);
    return true;
}

static void drop_first_job(GameQueue *queue)
{
    QueuedCall *job = STAILQ_FIRST(&queue->jobs);
    STAILQ_REMOVE_HEAD(&queue->jobs, link);
    text_free(&job->pending.call.reply);
    text_free(&job->pending.call.update);
    free(job);
}

static void finish(Task *task)
{
    QueuedCall *job = (QueuedCall *)task;
    GameQueue *queue = job->queue;
    const ApiCall *call = &job->pending.call;
    if (!job->moved) {
        if (call->update.length || call->update.failed)
            subscribers_send(&queue->subscribers, call->revision, &call->update);
        if (job->pending.charged && !call->made_game)
            allowance_refund(job->pending.charged);
        if (!job->done || !answer(queue, &job->pending))
            reply_refusal(job->pending.request, &call->refusal);
        drop_first_job(queue);
    }
    if (STAILQ_EMPTY(&queue->jobs))
        add_to_cache(queue);
    else
        start(STAILQ_FIRST(&queue->jobs));
}

bool queues_serve(GameQueues *queues, const GameId *id, const PendingCall *pending)
{
    QueuedCall *job = malloc(sizeof *job);
    GameQueue *queue = job ? queue_for(queues, id) : NULL;
    if (!queue) {
        free(job);
        return false;
    }
    *job = (QueuedCall){.task = {.work = work, .finish = finish}, .queue = queue, .pending = *pending};
    remove_from_cache(queue);
    STAILQ_INSERT_TAIL(&queue->jobs, job, link);
    if (STAILQ_FIRST(&queue->jobs) == job)
        start(job);
    return true;
}

/* ---- Beginning and ending ---- */

GameQueues *queues_new(struct event_base *base, Limiter *limiter, const Limits *limits)
{
    GameQueues *queues = malloc(sizeof *queues);
    if (!queues)
        return NULL;
    *queues = (GameQueues){.workers = workers_start(base), .limiter = limiter, .limits = limits};
    TAILQ_INIT(&queues->cache);
    if (queues->workers)
        return queues;
    free(queues);
    return NULL;
}

void queues_stop(GameQueues *queues)
{
    if (queues)
        workers_stop(queues->workers);
}

void queues_free(GameQueues *queues)
{
    while (queues && queues->tree) {
        GameQueue *queue = *(GameQueue **)queues->tree;
        while (!STAILQ_EMPTY(&queue->jobs))
            drop_first_job(queue);
        free_queue(queue);
    }
    free(queues);
}
