/* Starts a child process, talks to it through pipes, and ends it. */
#include "cli/bot/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/command.h"

extern char **environ;

enum { GRACE_MILLISECONDS = 300 };

/* One thread's program must not inherit another's pipes, or it would keep them open. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* In a process group of its own, so that it can be ended along with its children. Gives 0 or an errno. */
static int spawn(pid_t *id, const char *command, int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *words[] = {"sh", "-c", (char *)command, NULL};
    int failure = posix_spawn(id, "/bin/sh", &files, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

bool process_start(Process *process, const char *command, Error *error)
{
    int to[2] = {-1, -1}, from[2] = {-1, -1};
    pid_t id = 0;
    pthread_mutex_lock(&starting);
    int failure = open_pipe(to) && open_pipe(from) ? spawn(&id, command, to[0], from[1]) : errno;
    pthread_mutex_unlock(&starting);
    close(to[0]);
    close(from[1]);
    if (failure) {
        close(to[1]);
        close(from[0]);
        return refuse(error, "could not be started: %s", strerror(failure));
    }
    fcntl(to[1], F_SETFL, O_NONBLOCK);
    *process = (Process){.id = id, .input = to[1], .output = from[0]};
    return true;
}

static bool ready_by(int descriptor, short event, double deadline)
{
    for (;;) {
        double left = deadline - wall_seconds();
        if (left <= 0)
            return false;
        if (poll(&(struct pollfd){descriptor, event, 0}, 1, (int)(left * 1000) + 1) > 0)
            return true;
    }
}

Transfer process_write(Process *process, const char *bytes, size_t length, double deadline)
{
    for (size_t sent = 0; sent < length;) {
        if (!ready_by(process->input, POLLOUT, deadline))
            return TRANSFER_LATE;
        ssize_t count = write(process->input, bytes + sent, length - sent);
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            return TRANSFER_CLOSED;
        sent += count > 0 ? (size_t)count : 0;
    }
    return TRANSFER_DONE;
}

Transfer process_read(Process *process, const char **line, double deadline)
{
    process->heard_length -= process->line_length;
    memmove(process->heard, process->heard + process->line_length, process->heard_length);
    process->line_length = 0;
    char *end;
    while (!(end = memchr(process->heard, '\n', process->heard_length))) {
        size_t room = sizeof process->heard - process->heard_length;
        if (!room)
            return TRANSFER_TOO_LONG;
        if (!ready_by(process->output, POLLIN, deadline))
            return TRANSFER_LATE;
        ssize_t count = read(process->output, process->heard + process->heard_length, room);
        if (count == 0 || (count < 0 && errno != EINTR))
            return TRANSFER_CLOSED;
        process->heard_length += count > 0 ? (size_t)count : 0;
    }
    *end = '\0';
    process->line_length = (size_t)(end - process->heard) + 1;
    *line = process->heard;
    return strlen(*line) + 1 == process->line_length ? TRANSFER_DONE : TRANSFER_NOT_TEXT;
}

/* It is left unreaped, so that its number cannot pass to another process before its group is ended. */
static bool has_ended(pid_t id)
{
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)id, &news, WEXITED | WNOHANG | WNOWAIT) == 0 && news.si_pid == id;
}

int process_stop(Process *process)
{
    if (!process->id)
        return -1;
    close(process->input);
    close(process->output);
    for (int waited = 0; waited < GRACE_MILLISECONDS && !has_ended(process->id); waited += 2)
        poll(NULL, 0, 2);
    kill(-process->id, SIGKILL);
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    process->id = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
