/* Notes each game's positions, and then its result. */
#include "cli/train/samples.h"

#include <stdlib.h>

#include "cli/train/self_play.h"
#include "core/ai/estimate.h"

typedef struct SampleNotes {
    Text samples;
    size_t finished; /* how many are of games that are over */
    Turn turn;
} SampleNotes;

static bool take_sample(void *self, const Frame *frame)
{
    SampleNotes *notes = self;
    Sample sample = {.lateness = (float)lateness(frame->scenario, frame->state)};
    NetworkInputs inputs;
    if (!turn_begins(&notes->turn, frame->scenario, frame->state) ||
        !encode_position(frame->scenario, frame->state, sample.values, &inputs))
        return true;
    sample.chance = (float)evaluate(frame->scenario, frame->state, NULL);
    text_add_bytes(&notes->samples, (const char *)&sample, sizeof sample);
    return !notes->samples.failed;
}

static void note_result(void *self, const State *state)
{
    SampleNotes *notes = self;
    Sample *list = (Sample *)notes->samples.data;
    for (size_t count = notes->samples.length / sizeof *list; notes->finished < count; notes->finished++) {
        list[notes->finished].result = (float)red_share_of(state->result);
        list[notes->finished].last = notes->finished + 1 == count;
    }
    notes->turn = (Turn){0};
}

bool samples_gather(Samples *samples, const TrainingRun *run, Error *error)
{
    static const Observer sampler = {
        .see = take_sample, .finish = note_result, .notes_size = sizeof(SampleNotes)};
    Text all = {0};
    bool ok = true;
    for (uint64_t batch = 0; ok && batch < batch_count(run->games); batch++) {
        SampleNotes notes[SELF_PLAY_JOBS] = {0};
        ok = self_play(run, batch, &sampler, notes, error);
        for (int job = 0; job < SELF_PLAY_JOBS; job++) {
            text_add_bytes(&all, text_string(&notes[job].samples), notes[job].samples.length);
            text_free(&notes[job].samples);
        }
    }
    samples->list = (Sample *)all.data;
    samples->count = all.length / sizeof(Sample);
    return ok && (!all.failed || refuse(error, NO_MEMORY));
}

void samples_free(Samples *samples)
{
    free(samples->list);
}
