/* Puts a player's own army into the header of a remote game. */
#include "server/games/guest_army.h"

#include <string.h>

#include "core/notation/lines.h"
#include "core/text/phrase.h"

static bool is_of_army(const char *line, int side)
{
    static const char *const keywords[] = {"side", "colours", "flag", "look", "regiment", "tray-names"};
    Words words = {.at = line};
    Word keyword, subject;
    if (!read_word(&words, "", &keyword, NULL) || !read_word(&words, "", &subject, NULL))
        return false;
    if (!word_is(keyword, "image"))
        return word_find(keyword, keywords, COUNT_OF(keywords)) >= 0 && word_is(subject, side_word(side));
    /* Its pictures have names of their own, so that none can add to the other side's. */
    Phrase prefix = phrase_of("%s-guest-", side_word(side));
    return strncmp(subject.text, prefix.text, strlen(prefix.text)) == 0;
}

static bool add_statement(const char *statement, int side, Text *out, Refusal *refusal)
{
    Text line = {0};
    bool sound = line_clean(statement, &line, NULL) && is_of_army(text_string(&line), side);
    text_printf(out, "%s\n", text_string(&line));
    text_free(&line);
    return sound ||
           deny(refusal, STATUS_FORBIDDEN, "each statement must be one line about this seat's own army");
}

/* Copies the header without the side's army, and gives the rest of the file. */
static const char *copy_header(const char *file, int side, Text *out)
{
    Text line = {0};
    while (*file && strncmp(file, "play\n", strlen("play\n")) != 0) {
        size_t length = strcspn(file, "\n");
        text_cut(&line, 0);
        text_add_bytes(&line, file, length);
        if (!is_of_army(text_string(&line), side))
            text_printf(out, "%s\n", text_string(&line));
        file += length + (file[length] == '\n');
    }
    out->failed |= line.failed;
    text_free(&line);
    return file;
}

Session *guest_army_enlist(const char *file, int side, const char *const *statements, int count,
                           Refusal *refusal)
{
    Text changed = {0};
    const char *record = copy_header(file, side, &changed);
    bool sound = true;
    for (int i = 0; sound && i < count; i++)
        sound = add_statement(statements[i], side, &changed, refusal);
    text_add(&changed, record);
    sound = sound && (!changed.failed || deny(refusal, STATUS_FAULT, NO_MEMORY));
    Problems problems = {0};
    Session *session = sound ? session_open(changed.data, changed.length, &problems) : NULL;
    if (sound && !session)
        (void)deny(refusal, STATUS_ILLEGAL, "the army does not fit this game: %s", problems.kept[0].message);
    text_free(&changed);
    return session;
}
