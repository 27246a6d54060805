/* The line protocol of docs/bots.md, from the side that answers. */
#ifndef CLI_BOT_ENGINE_H
#define CLI_BOT_ENGINE_H

#include <stdio.h>

#include "agents/agent.h"

/* Answers requests until `quit` or the end of the input, and frees the agent. Gives 0, or the errno of
   an answer that could not be written. */
int engine_serve(FILE *in, FILE *out, Agent *agent, uint64_t seed, Clock *clock);

#endif
