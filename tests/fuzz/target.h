/* A fuzz target: one way in for outside bytes, and what must hold whatever they are. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include "play/session.h"

enum { MOST_INPUT_BYTES = 8192 };

/* Start from {0}. */
typedef struct Seeds {
    Text *inputs;
    int count;
} Seeds;

typedef struct Target {
    const char *name;
    /* Adds the inputs to start from. Paths are from the top of the repository. */
    void (*sow)(Seeds *seeds);
    /* The input also ends in NUL. Aborts on a fault; true if the input was accepted. */
    bool (*run)(const char *input, size_t length);
} Target;

extern const Target file_target, action_target, protocol_target, shard_target, request_target;
/* Ends in NULL. */
extern const Target *const all_targets[];

/* The target's own seeds, and each input in found/NAME that once showed a fault. */
Seeds seeds_of(const Target *target);
/* Takes the text over, cut to whole lines if it is too long. */
void seeds_add(Seeds *seeds, Text *input);
void seeds_add_string(Seeds *seeds, const char *input);
void seeds_add_files(Seeds *seeds, const char *pattern);
void seeds_free(Seeds *seeds);

/* Changes a word, a number, a line or a byte, in room for `most` bytes. Gives the new length. */
size_t mutate(char *bytes, size_t length, size_t most, Rng *rng);

/* ---- What the targets ask ---- */

_Noreturn void fault(const char *format, ...) PRINTF_LIKE(1, 2);
#define require(condition) ((condition) ? (void)0 : fault("%s:%d: not %s", __FILE__, __LINE__, #condition))

/* UTF-8, with nothing that could steer a terminal. */
void require_printable(const char *text);
/* A refusal says something, printably. */
void require_reason(const char *message);
void require_json(const char *text);
/* Its file opens again, at the same position, and saves as the same text. */
void require_reloading(const Session *session);

Session *open_valid(const char *file);
/* Takes so many random steps, or fewer if the game ends. */
void play_at_random(Session *session, int steps, Rng *rng, Events *events);
/* A random legal decision, if one is awaited. */
void add_legal_action(const Session *session, Rng *rng, Text *out);

#endif
