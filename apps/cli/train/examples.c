/* Packed inputs are a header, the items' sides, the relations, and a row of bytes for each side and item. */
#include "cli/train/examples.h"

/* A packed input counts in these parts of 1. */
static const float GRAIN = 32;

typedef struct PackedHeader {
    float share;
    int count, relation_count;
} PackedHeader;

static void pack_row(Text *out, const float *inputs)
{
    int8_t row[INPUT_WIDTH];
    for (int i = 0; i < INPUT_WIDTH; i++)
        row[i] = (int8_t)((int)(inputs[i] * GRAIN + 128.5F) - 128);
    text_add_bytes(out, (const char *)row, sizeof row);
}

static const char *unpack_row(const char *restrict row, float *restrict inputs)
{
    for (int i = 0; i < INPUT_WIDTH; i++)
        inputs[i] = (float)(int8_t)row[i] / GRAIN;
    return row + INPUT_WIDTH;
}

static const char *unpack_bytes(const char *from, void *to, size_t size)
{
    memcpy(to, from, size);
    return from + size;
}

size_t examples_pack(Examples *examples, const NetworkInputs *inputs)
{
    Text *out = &examples->inputs;
    size_t place = out->length;
    PackedHeader header = {inputs->share, inputs->count, inputs->relation_count};
    text_add_bytes(out, (const char *)&header, sizeof header);
    text_add_bytes(out, (const char *)inputs->sides, (size_t)inputs->count);
    text_add_bytes(out, (const char *)inputs->relations, (size_t)inputs->relation_count * sizeof(Relation));
    for (int i = 0; i < 2 + inputs->count; i++)
        pack_row(out, i < 2 ? inputs->global[i] : inputs->items[i - 2]);
    return place;
}

void examples_unpack(const Examples *examples, size_t place, NetworkInputs *inputs)
{
    PackedHeader header;
    const char *at = unpack_bytes(examples->inputs.data + place, &header, sizeof header);
    inputs->share = header.share;
    inputs->count = header.count;
    inputs->relation_count = header.relation_count;
    at = unpack_bytes(at, inputs->sides, (size_t)inputs->count);
    at = unpack_bytes(at, inputs->relations, (size_t)inputs->relation_count * sizeof(Relation));
    for (int i = 0; i < 2 + inputs->count; i++)
        at = unpack_row(at, i < 2 ? inputs->global[i] : inputs->items[i - 2]);
}

void examples_add(Examples *examples, const Family *family)
{
    if (family->count)
        text_add_bytes(&examples->families, (const char *)family, sizeof *family);
}

void examples_take(Examples *examples, Examples *more)
{
    for (size_t i = 0; i < family_count(more); i++) {
        Family family = *family_at(more, i);
        for (int member = 0; member < family.count; member++)
            family.members[member].place += examples->inputs.length;
        examples_add(examples, &family);
    }
    text_add_bytes(&examples->inputs, text_string(&more->inputs), more->inputs.length);
    examples_free(more);
}

void examples_free(Examples *examples)
{
    text_free(&examples->inputs);
    text_free(&examples->families);
    *examples = (Examples){0};
}
