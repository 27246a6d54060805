/* Opens the page in the desktop's browser. */
#include "server/server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

/* In a session of its own, so that the Ctrl-C that stops the server does not close the browser. */
static void become_browser(const char *url)
{
    setsid();
    signal(SIGPIPE, SIG_DFL);
    int nowhere = open("/dev/null", O_RDWR);
    for (int fd = STDIN_FILENO; nowhere >= 0 && fd <= STDERR_FILENO; fd++)
        dup2(nowhere, fd);
    execlp("xdg-open", "xdg-open", url, (char *)NULL);
    execlp("sensible-browser", "sensible-browser", url, (char *)NULL);
}

void desktop_open(const char *url)
{
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY"))
        return;
    pid_t child = fork();
    if (child == 0) {
        /* A grandchild leaves no zombie, however long the browser runs. */
        if (fork() == 0)
            become_browser(url);
        _exit(0);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
}
