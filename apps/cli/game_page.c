/* Writes a game into the page, for the commands that make HTML. */
#include "cli/game_page.h"

#include <sys/stat.h>

#include "cli/embed.h"
#include "play/view.h"

static bool same_file(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool write_game_page(const Session *session, const char *game, const char *route, const char *path,
                     Error *error)
{
    if (same_file(game, path))
        return refuse(error, "%s is the game itself, and the page would replace it", path);
    Text file = {0}, data = {0};
    if (!session_save(session, &file, error)) {
        text_free(&file);
        return false;
    }
    put_text(&(Json){.out = &data}, NULL, &file);
    bool written = write_page(path, route, &data, error);
    text_free(&data);
    return written;
}

int publish_game(const Command *command, const char *game, const char *rules, const char *route,
                 const char *path)
{
    if (!path)
        usage_error(command, "say where to write it, with -o FILE.html");
    Session *session = open_game_under(game, rules);
    if (!session)
        return EXIT_BAD_INPUT;
    Error error;
    bool written = write_game_page(session, game, route, path, &error);
    session_close(session);
    return written ? EXIT_OK : complain("%s", error.message);
}
