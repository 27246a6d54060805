/* Positions for the network to learn, packed at a byte an input. They come in families: what one decision's
   different answers led to, with the same dice, after the same time. */
#ifndef CLI_TRAIN_EXAMPLES_H
#define CLI_TRAIN_EXAMPLES_H

#include "core/ai/evaluation.h"
#include "core/text/text.h"

enum { SIBLINGS = 4 };

typedef struct Example {
    float log_odds; /* red's, by the weighted sum */
    float target;   /* red's chance */
    size_t place;   /* of its packed inputs */
} Example;

typedef struct Family {
    int count;
    Example members[SIBLINGS];
} Family;

/* Start from {0}. */
typedef struct Examples {
    Text inputs, families;
} Examples;

/* Gives the place. If memory runs out, examples_failed says so. */
size_t examples_pack(Examples *examples, const NetworkInputs *inputs);
void examples_unpack(const Examples *examples, size_t place, NetworkInputs *inputs);
void examples_add(Examples *examples, const Family *family);
/* Adds all of `more`, and frees it. */
void examples_take(Examples *examples, Examples *more);
void examples_free(Examples *examples);

static inline bool examples_failed(const Examples *examples)
{
    return examples->inputs.failed || examples->families.failed;
}

static inline size_t family_count(const Examples *examples)
{
    return examples->families.length / sizeof(Family);
}

static inline const Family *family_at(const Examples *examples, size_t index)
{
    return (const Family *)examples->families.data + index;
}

#endif
