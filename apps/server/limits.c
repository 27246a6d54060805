/* The defaults of the host's limits, their settings, and their lines in the log. */
#include "server/limits.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "core/notation/words.h"
#include "system/clocks.h"

/* For the database, the listener and the connections that are being turned away. */
enum { SPARE_FILES = 200 };

static const struct {
    const char *name;
    int usual, most;
} rules[LIMIT_COUNT] = {
    [LIMIT_FILE] = {"file", 4096, 12288},
    [LIMIT_GAMES] = {"games", 100000, 100000000},
    [LIMIT_STORAGE] = {"storage", 4096, 1000000},
    [LIMIT_STREAMS] = {"streams", 5000, 1000000},
    [LIMIT_CONNECTIONS] = {"connections", 8000, 1000000},
    [LIMIT_BUFFERS] = {"buffers", 64, 2000},
    [LIMIT_PATIENCE] = {"patience", 10, 3600},
    [LIMIT_RATE] = {"rate", 2000, 1000000},
    [LIMIT_ADDRESS_CONNECTIONS] = {"address-connections", 250, 1000000},
    [LIMIT_ADDRESS_GAMES] = {"address-games", 120, 1000000},
    [LIMIT_ADDRESS_SHARE] = {"address-share", 5, 100},
    [LIMIT_UNJOINED] = {"unjoined", 30, 100000},
};

Limits limits_default(void)
{
    Limits limits;
    for (int i = 0; i < LIMIT_COUNT; i++)
        limits.of[i] = rules[i].usual;
    return limits;
}

bool limits_set(Limits *limits, const char *setting, Error *error)
{
    Word name = {setting, (int)strcspn(setting, "=")};
    for (int i = 0; i < LIMIT_COUNT; i++) {
        if (!word_is(name, rules[i].name))
            continue;
        int value;
        if (!setting[name.length] || !word_number(word_of(setting + name.length + 1), &value) || value < 1 ||
            value > rules[i].most)
            return refuse(error, "write %s=N, with N from 1 to %d", rules[i].name, rules[i].most);
        limits->of[i] = value;
        return true;
    }
    error_set(error, "there is no limit named '%.*s'; there are", WORD(name));
    for (int i = 0; i < LIMIT_COUNT; i++)
        error_append(error, "%s %s", i ? "," : "", rules[i].name);
    return false;
}

bool limits_fit_system(Limits *limits)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return true;
    struct rlimit most = {files.rlim_max, files.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &most) == 0)
        files = most;
    if (files.rlim_cur >= (rlim_t)limits->of[LIMIT_CONNECTIONS] + SPARE_FILES)
        return true;
    int most_open = files.rlim_cur > (rlim_t)2 * SPARE_FILES ? (int)files.rlim_cur - SPARE_FILES
                                                             : (int)files.rlim_cur / 2;
    limits->of[LIMIT_CONNECTIONS] = most_open;
    /* Streams must leave some connections for the moves. */
    if (limits->of[LIMIT_STREAMS] > most_open - most_open / 8)
        limits->of[LIMIT_STREAMS] = most_open - most_open / 8;
    return false;
}

void limits_log(const Limits *limits, Limit limit)
{
    enum { QUIET_SECONDS = 600 };
    static atomic_long quiet_until[LIMIT_COUNT];
    long now = (long)wall_seconds(), until = quiet_until[limit];
    if (now >= until && atomic_compare_exchange_strong(&quiet_until[limit], &until, now + QUIET_SECONDS))
        fprintf(stderr, "sandtable: a request was refused at the limit %s=%d\n", rules[limit].name,
                limits->of[limit]);
}
