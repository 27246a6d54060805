#include "server/rooms.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "server/http/stream.h"

/* Tables that are not in use stay in memory up to this much, the most recent first. */
enum { CACHE_BYTES = 64 * MIB };

typedef struct Job {
    Task task; /* first */
    struct Room *room;
    Call call;
    Lane lane;
    bool done;
    bool moved; /* the game turned out to be heavy, and the errand has yet to run */
    STAILQ_ENTRY(Job) link;
} Job;

typedef struct Room {
    GameId id; /* first, as the key by which it is found */
    Rooms *rooms;
    Table table;             /* a worker's for as long as there are jobs */
    STAILQ_HEAD(, Job) jobs; /* the first is under way */
    Audience audience;
    size_t cached; /* its part of Rooms.cached; 0 unless it is among the resting */
    TAILQ_ENTRY(Room) link;
} Room;

struct Rooms {
    Workers *workers;
    Gate *gate;
    const Limits *limits;
    void *tree;
    TAILQ_HEAD(, Room) resting; /* the longest unused first */
    size_t cached;
    int streams;
};

static int compare_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(GameId));
}

/* ---- The life of a room ---- */

static void wake(Room *room)
{
    if (room->cached)
        TAILQ_REMOVE(&room->rooms->resting, room, link);
    room->rooms->cached -= room->cached;
    room->cached = 0;
}

static void free_room(Room *room)
{
    wake(room);
    tdelete(room, &room->rooms->tree, compare_ids);
    table_clear(&room->table);
    free(room);
}

static void free_if_unused(Room *room)
{
    if (STAILQ_EMPTY(&room->jobs) && LIST_EMPTY(&room->audience.streams) && !room->cached)
        free_room(room);
}

static void rest(Room *room)
{
    Rooms *rooms = room->rooms;
    /* A game that nobody has joined may expire, and a copy would outlive it. */
    if (!room->table.ledger.seats[RED].joined && !room->table.ledger.seats[BLUE].joined)
        table_clear(&room->table);
    if (room->table.ledger.revision) {
        room->cached = sizeof *room + table_bytes(&room->table);
        rooms->cached += room->cached;
        TAILQ_INSERT_TAIL(&rooms->resting, room, link);
    }
    /* The room just used stays, even if it is larger than the whole cache. */
    for (Room *oldest = TAILQ_FIRST(&rooms->resting), *next;
         oldest && oldest != room && rooms->cached > CACHE_BYTES; oldest = next) {
        next = TAILQ_NEXT(oldest, link);
        wake(oldest);
        table_clear(&oldest->table);
        free_if_unused(oldest);
    }
    free_if_unused(room);
}

static void on_stream_closed(void *context)
{
    Room *room = context;
    room->rooms->streams--;
    free_if_unused(room);
}

static Room *room_for(Rooms *rooms, const GameId *id)
{
    Room **found = tfind(id, &rooms->tree, compare_ids);
    if (found)
        return *found;
    Room *room = malloc(sizeof *room);
    if (!room)
        return NULL;
    *room = (Room){.id = *id,
                   .rooms = rooms,
                   .table.ledger.id = *id,
                   .audience = {.gate = rooms->gate, .left = on_stream_closed, .context = room}};
    STAILQ_INIT(&room->jobs);
    if (tsearch(room, &rooms->tree, compare_ids))
        return room;
    free(room);
    return NULL;
}

/* ---- Jobs ---- */

static void work(Task *task)
{
    Job *job = (Job *)task;
    Table *table = &job->room->table;
    Errand *errand = &job->call.errand;
    if (job->lane == LANE_PLAY && !table_read_ledger(table, errand->store, &errand->refusal))
        return;
    job->moved = job->lane == LANE_PLAY && table->ledger.heavy;
    job->done = !job->moved && job->call.run(errand, table);
}

static void start(Job *job)
{
    if (job->call.answer == ANSWER_CREATED)
        job->lane = job->call.errand.body_length > HEAVY_BYTES ? LANE_HEAVY : LANE_UPLOAD;
    else
        job->lane = job->room->table.ledger.heavy ? LANE_HEAVY : LANE_PLAY;
    workers_add(job->room->rooms->workers, job->lane, &job->task);
}

static bool answer_with_stream(Room *room, Call *call)
{
    Errand *errand = &call->errand;
    int most = room->rooms->limits->of[LIMIT_STREAMS];
    if (room->rooms->streams >= most) {
        limits_log(room->rooms->limits, LIMIT_STREAMS);
        return deny(&errand->refusal, STATUS_UNAVAILABLE, "the server has its %d streams; try again soon",
                    most);
    }
    if (!audience_join(&room->audience, call->request, errand->revision, &errand->reply))
        return deny(&errand->refusal, STATUS_FAULT, NO_MEMORY);
    room->rooms->streams++;
    return true;
}

static bool answer(Room *room, Call *call)
{
    Errand *errand = &call->errand;
    if (call->answer == ANSWER_STREAM)
        return answer_with_stream(room, call);
    /* Only a reading can be refused now: a change has been stored, and must be acknowledged. */
    if (call->answer == ANSWER_FILE &&
        !gate_reserve(room->rooms->gate, call->request, errand->reply.length, &errand->refusal))
        return false;
    reply_text(call->request, call->answer == ANSWER_CREATED ? STATUS_CREATED : STATUS_OK,
               call->answer == ANSWER_FILE ? "text/plain; charset=utf-8" : JSON_TYPE, &errand->reply);
    return true;
}

static void drop_first_job(Room *room)
{
    Job *job = STAILQ_FIRST(&room->jobs);
    STAILQ_REMOVE_HEAD(&room->jobs, link);
    text_free(&job->call.errand.reply);
    text_free(&job->call.errand.update);
    free(job);
}

static void finish(Task *task)
{
    Job *job = (Job *)task;
    Room *room = job->room;
    const Errand *errand = &job->call.errand;
    if (!job->moved) {
        if (errand->update.length || errand->update.failed)
            audience_tell(&room->audience, errand->revision, &errand->update);
        if (job->call.charged && !errand->made_game)
            allowance_refund(job->call.charged);
        if (!job->done || !answer(room, &job->call))
            reply_refusal(job->call.request, &errand->refusal);
        drop_first_job(room);
    }
    if (STAILQ_EMPTY(&room->jobs))
        rest(room);
    else
        start(STAILQ_FIRST(&room->jobs));
}

bool rooms_serve(Rooms *rooms, const GameId *id, const Call *call)
{
    Job *job = malloc(sizeof *job);
    Room *room = job ? room_for(rooms, id) : NULL;
    if (!room) {
        free(job);
        return false;
    }
    *job = (Job){.task = {.work = work, .finish = finish}, .room = room, .call = *call};
    wake(room);
    STAILQ_INSERT_TAIL(&room->jobs, job, link);
    if (STAILQ_FIRST(&room->jobs) == job)
        start(job);
    return true;
}

/* ---- Beginning and ending ---- */

Rooms *rooms_new(struct event_base *base, Gate *gate, const Limits *limits)
{
    Rooms *rooms = malloc(sizeof *rooms);
    if (!rooms)
        return NULL;
    *rooms = (Rooms){.workers = workers_start(base), .gate = gate, .limits = limits};
    TAILQ_INIT(&rooms->resting);
    if (rooms->workers)
        return rooms;
    free(rooms);
    return NULL;
}

void rooms_stop(Rooms *rooms)
{
    if (rooms)
        workers_stop(rooms->workers);
}

void rooms_free(Rooms *rooms)
{
    while (rooms && rooms->tree) {
        Room *room = *(Room **)rooms->tree;
        while (!STAILQ_EMPTY(&room->jobs))
            drop_first_job(room);
        free_room(room);
    }
    free(rooms);
}
