/* What `sandtable lab` was asked to do. */
#ifndef CLI_LAB_REQUEST_H
#define CLI_LAB_REQUEST_H

#include "cli/command.h"
#include "cli/lab/shard.h"

typedef struct Request {
    Arguments files; /* the game, or the shards to merge */
    bool merge;
    Plan plan; /* all but its file and variants */
    Text changes, label;
    const char *sweep;
    const char *rules, **against; /* rule sets, as they were named; or NULL */
    bool numbers;
    int64_t games; /* with `until`, the most */
    double until;  /* or 0 */
    int threads;
    Shard shard;      /* its number is 0 if the study is whole */
    int64_t one_game; /* to write out, or 0 */
    bool balance, json, csv;
    const char *page_path, *game_path; /* where -o goes, by its ending */
} Request;

/* Ends the program on a usage error. */
Request request_read(const Command *command, int argc, const char **argv);
void request_free(Request *request);

#endif
