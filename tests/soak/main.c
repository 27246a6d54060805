/* soak [GAMES [FIRST]]: plays the games with those seeds. A failure goes to standard output as a game file.
 */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#include "soak/soak.h"

enum { PATIENCE_SECONDS = 60 };

static volatile uint64_t current;

static void watch_for_a_hang(void)
{
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = PATIENCE_SECONDS}, NULL);
}

/* Plays the game again, aloud. If it crashed or hung it does so again, with its file written that far. */
static _Noreturn void fail(const char *why)
{
    fflush(stdout);
    setvbuf(stdout, NULL, _IONBF, 0);
    printf("The game of seed %" PRIu64 " failed: %s\n\n", current, why);
    watch_for_a_hang();
    soak_play(&(Soak){0}, current, stdout, NULL);
    _Exit(EXIT_FAILURE);
}

static void catch_faults(void (*handler)(int))
{
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGVTALRM};
    for (int i = 0; i < COUNT_OF(faults); i++)
        sigaction(faults[i], &(struct sigaction){.sa_handler = handler, .sa_flags = SA_NODEFER}, NULL);
}

static void on_fault(int number)
{
    catch_faults(SIG_DFL);
    fail(number == SIGVTALRM ? "it hangs" : strsignal(number));
}

int main(int argc, char **argv)
{
    uint64_t games = argc > 1 ? strtoull(argv[1], NULL, 10) : 1000000;
    uint64_t first = argc > 2 ? strtoull(argv[2], NULL, 10) : 0;
    Soak soak = {0};
    Error error;
    catch_faults(on_fault);
    for (current = first; current < first + games; current++) {
        if ((current - first) % GAMES_A_SCENARIO == 0)
            watch_for_a_hang();
        if (!soak_play(&soak, current, NULL, &error))
            fail(error.message);
    }
    printf("%" PRIu64 " games ended: %" PRIu64 " by defeat, %" PRIu64 " on score and %" PRIu64 " level.\n",
           games, soak.endings[ENDING_DEFEAT], soak.endings[ENDING_SCORE], soak.endings[ENDING_TIE]);
    printf("They had %" PRIu64 " actions, %" PRIu64 " directives and %" PRIu64 " campaign battles.\n",
           soak.actions, soak.directives, soak.battles);
    printf("The longest had %" PRIu64 " actions, and %" PRIu64 " were loaded again from their files.\n",
           soak.longest, soak.reloaded);
    printf("It took %.0f s of processor time.\n", (double)clock() / CLOCKS_PER_SEC);
    soak_free(&soak);
    return EXIT_SUCCESS;
}
