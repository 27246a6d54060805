/* Reading a GAME argument, and saving a file. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "core/notation/lines.h"
#include "games/games.h"
#include "play/shipped.h"

/* Stops just past the limit, which is enough for the engine to refuse the file. Gives 0 or an errno. */
static int read_stream(FILE *stream, Text *bytes)
{
    char chunk[65536];
    size_t count = 0;
    while (bytes->length <= MOST_FILE_BYTES && !bytes->failed &&
           (count = fread(chunk, 1, sizeof chunk, stream)))
        text_add_bytes(bytes, chunk, count);
    return bytes->failed ? ENOMEM : ferror(stream) ? errno : 0;
}

static int read_path(const char *path, Text *bytes)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, bytes);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno;
    int fault = read_stream(stream, bytes);
    fclose(stream);
    return fault;
}

static void report_missing(const char *game)
{
    Suggestion suggestion = {.word = word_of(game)};
    for (const Shipped *shipped = shipped_scenarios; shipped->name; shipped++)
        suggestion_offer(&suggestion, shipped->name);
    Error error = {0, "there is no such file, and no shipped scenario of that name"};
    if (!suggestion_append(&suggestion, &error))
        error_append(&error, "; 'sandtable scenarios' lists them");
    fprintf(stderr, "%s: %s\n", game, error.message);
}

bool read_game_file(const char *game, Text *bytes)
{
    int fault = read_path(game, bytes);
    const Shipped *shipped = fault == ENOENT || fault == EISDIR ? shipped_find(game) : NULL;
    if (shipped) {
        text_add(bytes, shipped->text);
        fault = bytes->failed ? ENOMEM : 0;
    }
    if (fault == ENOENT)
        report_missing(game);
    else if (fault)
        fprintf(stderr, "%s: cannot be read: %s\n", game, strerror(fault));
    if (fault)
        text_free(bytes);
    return !fault;
}

void print_problems(const char *game, const Problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        fprintf(stderr, "%s:%d: %s\n", game, problems->kept[i].line, problems->kept[i].message);
    if (problems->more)
        fprintf(stderr, "%s: there are more faults further on\n", game);
    for (int i = 0; i < problems->warnings.count; i++) {
        const Error *doubt = &problems->warnings.kept[i];
        if (doubt->line)
            fprintf(stderr, "%s:%d: warning: %s\n", game, doubt->line, doubt->message);
        else
            fprintf(stderr, "%s: warning: %s\n", game, doubt->message);
    }
}

Session *open_game(const char *game)
{
    Text bytes = {0};
    if (!read_game_file(game, &bytes))
        return NULL;
    Problems problems;
    Session *session = session_open(text_string(&bytes), bytes.length, &problems);
    print_problems(game, &problems);
    text_free(&bytes);
    return session;
}

/* Writes and closes the stream. Gives 0 or an errno. */
static int write_stream(FILE *stream, const char *bytes, size_t length, bool durably)
{
    if (!stream)
        return errno;
    bool written = fwrite(bytes, 1, length, stream) == length && fflush(stream) == 0 &&
                   !(durably && fsync(fileno(stream)));
    int fault = written ? 0 : errno;
    return fclose(stream) != 0 && !fault ? errno : fault;
}

/* The new file is finished beside the old one, and then takes its name. */
static int replace(const char *path, mode_t mode, const char *bytes, size_t length)
{
    Text draft = {0};
    text_printf(&draft, "%s.XXXXXX", path);
    int descriptor = draft.failed ? -1 : mkstemp(draft.data);
    int fault = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        fchmod(descriptor, mode);
        fault = write_stream(fdopen(descriptor, "wb"), bytes, length, true);
        if (!fault && rename(draft.data, path) != 0)
            fault = errno;
        if (fault)
            unlink(draft.data);
    }
    text_free(&draft);
    return fault;
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

bool replace_file(const char *path, const char *bytes, size_t length, Error *error)
{
    struct stat old;
    int fault = 0;
    if (strcmp(path, "-") == 0) {
        return (fwrite(bytes, 1, length, stdout) == length && fflush(stdout) == 0) ||
               refuse(error, "%s", output_fault(errno).message);
    }
    if (stat(path, &old) != 0) {
        fault = replace(path, new_file_mode(), bytes, length);
    } else if (!S_ISREG(old.st_mode)) {
        /* A pipe or a device must be written to, not replaced. */
        fault = write_stream(fopen(path, "wb"), bytes, length, false);
    } else {
        char *target = realpath(path, NULL); /* a link stays a link */
        fault =
            !target || access(target, W_OK) != 0 ? errno : replace(target, old.st_mode & 0777, bytes, length);
        free(target);
    }
    return !fault || refuse(error, "cannot write %s: %s", path, strerror(fault));
}

/* One with faults counts too, as it may be somebody's unfinished work. */
static bool is_game(const Text *bytes)
{
    Scenario *scenario = scenario_load(text_string(bytes), bytes->length, all_games, &(Problems){0});
    bool found = scenario;
    scenario_free(scenario);
    return found;
}

static bool keep_old_game(const char *path, const char *bytes, size_t length, Error *error)
{
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        access(path, W_OK) != 0)
        return true;
    Text old = {0}, copy = {0};
    int fault = read_path(path, &old);
    bool same = old.length == length && memcmp(text_string(&old), bytes, length) == 0;
    if (!fault && !same && is_game(&old)) {
        text_printf(&copy, "%s~", path);
        fault = copy.failed ? ENOMEM : replace(copy.data, status.st_mode & 0777, old.data, old.length);
        if (!fault)
            complain("%s held a game, which is kept as %s", path, copy.data);
    }
    text_free(&old);
    text_free(&copy);
    return !fault ||
           refuse(error, "cannot keep a copy of %s, so it was not replaced: %s", path, strerror(fault));
}

bool write_file(const char *path, const char *bytes, size_t length, Error *error)
{
    return keep_old_game(path, bytes, length, error) && replace_file(path, bytes, length, error);
}

void end_unused_name(Text *path)
{
    size_t stem = path->length;
    text_add(path, ".sand");
    for (int copy = 2; !path->failed && access(text_string(path), F_OK) == 0; copy++) {
        text_cut(path, stem);
        text_printf(path, "-%d.sand", copy);
    }
}
