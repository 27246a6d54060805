/* Reading a GAME argument or a rule set, and saving a file. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "core/notation/rule_set.h"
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

/* The files of one kind that are built in, and the command that lists them. */
typedef struct ShippedKind {
    const Shipped *files;
    const char *noun, *command;
} ShippedKind;

static void report_missing(const char *name, ShippedKind kind)
{
    Suggestion suggestion = {.word = word_of(name)};
    for (const Shipped *shipped = kind.files; shipped->name; shipped++)
        suggestion_offer(&suggestion, shipped->name);
    Error error;
    error_set(&error, "there is no such file, and no shipped %s of that name", kind.noun);
    if (!suggestion_append(&suggestion, &error))
        error_append(&error, "; 'sandtable %s' lists them", kind.command);
    fprintf(stderr, "%s: %s\n", name, error.message);
}

/* `shipped` is the built-in text of that name, or NULL. A file comes first. */
static bool read_named(const char *name, const char *shipped, ShippedKind kind, Text *bytes)
{
    int fault = read_path(name, bytes);
    if (shipped && (fault == ENOENT || fault == EISDIR)) {
        text_add(bytes, shipped);
        fault = bytes->failed ? ENOMEM : 0;
    }
    if (fault == ENOENT && kind.files)
        report_missing(name, kind);
    else if (fault)
        fprintf(stderr, "%s: cannot be read: %s\n", name, strerror(fault));
    if (fault)
        text_free(bytes);
    return !fault;
}

bool read_plain_file(const char *path, Text *bytes)
{
    return read_named(path, NULL, (ShippedKind){0}, bytes);
}

bool read_game_file(const char *game, Text *bytes)
{
    const Shipped *shipped = shipped_find(game);
    return read_named(game, shipped ? shipped->text : NULL,
                      (ShippedKind){shipped_scenarios, "scenario", "scenarios"}, bytes);
}

bool read_rules_file(const char *rules, Text *bytes)
{
    return read_named(rules, shipped_rules(word_of(rules)),
                      (ShippedKind){shipped_rule_sets, "rule set", "rules"}, bytes);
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

bool apply_rules(const char *game, Text *bytes, const char *rules, const Text *set)
{
    Text changed = {0};
    Problems problems;
    bool done = rule_set_apply(file_bytes(text_string(bytes), bytes->length),
                               file_bytes(text_string(set), set->length), all_games, &changed, &problems);
    if (!done && !problems.kept[0].line)
        fprintf(stderr, "%s: %s\n", game, problems.kept[0].message);
    else
        print_problems(rules, &problems);
    text_free(bytes);
    *bytes = changed;
    return done;
}

bool put_under_rules(const char *game, Text *bytes, const char *rules)
{
    Text set = {0};
    bool done = !rules || (read_rules_file(rules, &set) && apply_rules(game, bytes, rules, &set));
    text_free(&set);
    return done;
}

Session *open_game(const char *game)
{
    return open_game_under(game, NULL);
}

Session *open_game_under(const char *game, const char *rules)
{
    Text bytes = {0};
    if (rules && strcmp(game, "-") == 0 && strcmp(rules, "-") == 0)
        exit(complain("the game and the rules cannot both come from standard input"));
    if (!read_game_file(game, &bytes))
        return NULL;
    /* As it stands first, so that its own faults are told with its own lines. */
    Problems problems;
    Session *session = session_open(text_string(&bytes), bytes.length, &problems);
    print_problems(game, &problems);
    if (session && rules) {
        session_close(session);
        bool changed = put_under_rules(game, &bytes, rules);
        session = changed ? session_open(text_string(&bytes), bytes.length, &problems) : NULL;
        if (changed && !session)
            complain("%s", problems.kept[0].message);
    }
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
