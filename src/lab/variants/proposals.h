/* The small changes that can be made to a scenario: its game's, and those to the limit. */
#ifndef LAB_VARIANTS_PROPOSALS_H
#define LAB_VARIANTS_PROPOSALS_H

#include "core/generate/levers.h"

/* `changes` is in the form of lab/variants/changes.h. */
typedef void ProposalVisitor(void *context, const Lever *lever, const char *changes);

/* Visits each that leaves a good file when it is made after the `earlier` changes to the canonical `file`. */
bool proposals_visit(const char *file, const char *earlier, ProposalVisitor *visit, void *context,
                     Error *error);

#endif
