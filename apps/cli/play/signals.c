#include "cli/play/signals.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static volatile sig_atomic_t hurry, stop, empty_input;

static void on_interrupt(int number)
{
    (void)number;
    hurry = 1;
}

/* A read that is waiting, or is about to begin, finds the end of the input. */
static void on_stop(int number)
{
    stop = number;
    dup2(empty_input, STDIN_FILENO);
}

void signals_catch(void)
{
    empty_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART}, NULL);
    const struct sigaction stopping = {.sa_handler = on_stop, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &stopping, NULL);
    sigaction(SIGQUIT, &stopping, NULL);
}

bool signals_hurry(void)
{
    return hurry || stop;
}

void signals_forget_hurry(void)
{
    hurry = 0;
}

int signals_stop(void)
{
    return stop;
}

void signals_end_if_stopped(void)
{
    if (!stop)
        return;
    fflush(stdout);
    signal(stop, SIG_DFL);
    raise(stop);
}
