/* Jobs and their results as text, so that copies of the engine that share no memory can share a search. */
#ifndef AGENTS_SEARCH_LENDING_H
#define AGENTS_SEARCH_LENDING_H

#include "agents/search/queue.h"

/* Writes one part in `parts` of the jobs that wait, or nothing if they are not worth sending. */
void queue_lend(JobQueue *queue, int parts, Text *loan);
/* Does those jobs and writes their results. The queue must have begun on the same position, and is left
 * empty.
 */
bool queue_assist(JobQueue *queue, const char *loan, Text *results, Error *error);
/* Results that come too late are passed over. */
bool queue_collect(JobQueue *queue, const char *results, Error *error);

#endif
