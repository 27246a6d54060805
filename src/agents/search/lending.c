/* A loan is a row of hexadecimal numbers: the batch, the seed and the position's hash, then each job's index,
   kind, action and set. Its results repeat the first three, then give each job's index, nodes and findings.
   A float goes as its bits, so that nothing is rounded. */
#include "agents/search/lending.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "agents/search/transposition.h"

enum { RESULT_FLOATS = sizeof(SetResult) / sizeof(float), LAST_SET = 1 << 20, MOST_NODES = 1 << 22 };
/* Fewer screenings are sooner done than sent. */
enum { FEWEST_SCREENINGS = 4 };

#define GARBLED "that is not what an agent wrote"

typedef struct LoanHeader {
    uint64_t batch, seed, position;
} LoanHeader;

static void write_number(Text *out, uint64_t number)
{
    text_printf(out, "%" PRIx64 " ", number);
}

static bool read_hex(const char **at, uint64_t most, uint64_t *number)
{
    char *end = NULL;
    *number = strtoull(*at, &end, 16);
    if (end == *at || *end != ' ' || *number > most)
        return false;
    *at = end + 1;
    return true;
}

static LoanHeader header_of(const JobQueue *queue)
{
    const JobRunner *runner = &queue->runners[0];
    return (LoanHeader){queue->batch, runner->seed,
                        position_hash(runner->frame.scenario, runner->frame.state)};
}

static void write_header(LoanHeader header, Text *out)
{
    write_number(out, header.batch);
    write_number(out, header.seed);
    write_number(out, header.position);
}

static bool read_header(const char **at, LoanHeader *header)
{
    return read_hex(at, UINT64_MAX, &header->batch) && read_hex(at, UINT64_MAX, &header->seed) &&
           read_hex(at, UINT64_MAX, &header->position);
}

/* It lends from the end of the queue, and works from the start. */
void queue_lend(JobQueue *queue, int parts, Text *loan)
{
    int waiting = 0;
    for (int i = 0; i < queue->count; i++)
        waiting += queue->jobs[i].status == JOB_WAITING && queue->jobs[i].kind != JOB_DRAFT;
    int share = waiting > 1 && waiting < parts ? 1 : waiting / parts;
    if (!share || (queue->jobs[0].kind == JOB_SCREEN && share < FEWEST_SCREENINGS))
        return;
    write_header(header_of(queue), loan);
    for (int i = queue->count - 1; share > 0; i--) {
        Job *job = &queue->jobs[i];
        if (job->status != JOB_WAITING)
            continue;
        job->status = JOB_LENT;
        share--;
        write_number(loan, (uint64_t)i);
        write_number(loan, job->kind);
        write_number(loan, job->action);
        write_number(loan, (uint64_t)job->set);
    }
}

static bool is_listed(Action action, const Action *actions, size_t count)
{
    while (count > 0 && actions[count - 1] != action)
        count--;
    return count > 0;
}

static void write_result(uint64_t index, const Job *job, Text *out)
{
    uint32_t bits[RESULT_FLOATS];
    memcpy(bits, &job->found, sizeof bits);
    write_number(out, index);
    write_number(out, (uint64_t)job->nodes);
    for (int i = 0; i < RESULT_FLOATS; i++)
        write_number(out, bits[i]);
}

static bool do_jobs(JobRunner *runner, const char *at, Action *legal, Text *results)
{
    const Scenario *scenario = runner->frame.scenario;
    size_t count = scenario->game->list(scenario, runner->frame.state, legal);
    while (*at) {
        uint64_t index, kind, action, set;
        if (!read_hex(&at, MOST_JOBS - 1, &index) || !read_hex(&at, JOB_PLAY, &kind) ||
            !read_hex(&at, UINT64_MAX, &action) || !read_hex(&at, LAST_SET, &set) ||
            !is_listed(action, legal, count))
            return false;
        Job job = {.kind = (JobKind)kind, .action = action, .set = (int)set};
        for (runner_take(runner, &job); runner->job;)
            runner_step(runner);
        write_result(index, &job, results);
    }
    return true;
}

bool queue_assist(JobQueue *queue, const char *loan, Text *results, Error *error)
{
    LoanHeader header;
    JobRunner *runner = &queue->runners[0];
    if (!read_header(&loan, &header))
        return refuse(error, GARBLED);
    if (header.position != header_of(queue).position)
        return refuse(error, "that work is for another position");
    Frame frame = runner->frame;
    Action *legal = malloc(frame.scenario->most_actions * sizeof *legal);
    write_header(header, results);
    bool done = legal && queue_begin(queue, &frame, header.seed)
                    ? do_jobs(runner, loan, legal, results) || refuse(error, GARBLED)
                    : refuse(error, NO_MEMORY);
    free(legal);
    return done;
}

static bool read_found(const char **at, SetResult *found)
{
    float values[RESULT_FLOATS];
    for (int i = 0; i < RESULT_FLOATS; i++) {
        uint64_t number;
        if (!read_hex(at, UINT32_MAX, &number))
            return false;
        memcpy(&values[i], &(uint32_t){(uint32_t)number}, sizeof *values);
        if (!isfinite(values[i]))
            return false;
    }
    memcpy(found, values, sizeof values);
    return true;
}

bool queue_collect(JobQueue *queue, const char *results, Error *error)
{
    LoanHeader header, own = header_of(queue);
    if (!read_header(&results, &header))
        return refuse(error, GARBLED);
    while (*results && memcmp(&header, &own, sizeof own) == 0) {
        uint64_t index, nodes;
        SetResult found;
        if (!read_hex(&results, MOST_JOBS - 1, &index) || !read_hex(&results, MOST_NODES, &nodes) ||
            !read_found(&results, &found))
            return refuse(error, GARBLED);
        Job *job = &queue->jobs[index];
        if ((int)index >= queue->count || job->status != JOB_LENT)
            continue;
        job->nodes = (int)nodes;
        job->found = found;
        job->status = JOB_DONE;
    }
    return true;
}
