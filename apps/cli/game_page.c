#include "cli/game_page.h"

#include "cli/embed.h"
#include "play/view.h"

bool write_game_page(const Session *session, const char *route, const char *path, Error *error)
{
    Text file = {0}, data = {0};
    session_write(session, &file);
    put_text(&(Json){.out = &data}, NULL, &file);
    bool written = write_page(path, route, &data, error);
    text_free(&data);
    return written;
}

int publish_game(const Command *command, const char *game, const char *route, const char *path)
{
    if (!path)
        usage_error(command, "say where to write it, with -o FILE.html");
    Session *session = open_game(game);
    if (!session)
        return EXIT_BAD_INPUT;
    Error error;
    bool written = write_game_page(session, route, path, &error);
    session_close(session);
    return written ? EXIT_OK : complain("%s", error.message);
}
