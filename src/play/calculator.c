#include "play/calculator.h"

#include <string.h>

#include "core/reckoner.h"
#include "games/games.h"
#include "play/session.h"

typedef struct Situation {
    const Game *game;
    const Reckoner *reckoner;
} Situation;

/* Its reckoner is NULL past the last. */
static Situation situation_at(int index)
{
    for (const Game *const *game = all_games; *game; game++)
        for (const Reckoner *reckoner = (*game)->reckoners; reckoner && reckoner->name; reckoner++)
            if (index-- == 0)
                return (Situation){*game, reckoner};
    return (Situation){0};
}

static int choice_count(const Dial *dial)
{
    int count = 0;
    while (dial->choices && dial->choices[count])
        count++;
    return count;
}

/* ---- Describing ---- */

static void put_dial(const Dial *dial, Json *json)
{
    put_object(json, NULL);
    put_string(json, "name", dial->name);
    put_string(json, "group", dial->group);
    put_string(json, "label", dial->label);
    put_int(json, "most", dial->most);
    put_int(json, "usual", dial->usual);
    put_array(json, "choices");
    for (int i = 0; dial->choices && dial->choices[i]; i++)
        put_string(json, NULL, dial->choices[i]);
    put_close(json);
    put_close(json);
}

static void write_dial(const Dial *dial, Text *text)
{
    text_printf(text, "  %-17s", dial->name);
    if (!dial->choices)
        text_printf(text, " 0 to %d [%d]", dial->most, dial->usual);
    for (int i = 0; dial->choices && dial->choices[i]; i++)
        text_printf(text, i == dial->usual ? " [%s]" : " %s", dial->choices[i]);
    text_add_char(text, '\n');
}

void calculator_describe(Json *json, Text *text)
{
    put_array(json, NULL);
    for (int i = 0; situation_at(i).reckoner; i++) {
        Situation situation = situation_at(i);
        text_printf(text, "%s: %s, in %s\n", situation.reckoner->name, situation.reckoner->title,
                    situation.game->title);
        put_object(json, NULL);
        put_string(json, "name", situation.reckoner->name);
        put_string(json, "title", situation.reckoner->title);
        put_string(json, "game", situation.game->name);
        put_array(json, "dials");
        for (const Dial *dial = situation.reckoner->dials; dial->name; dial++) {
            put_dial(dial, json);
            write_dial(dial, text);
        }
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

/* ---- Reckoning ---- */

static bool read_situation(Words *words, Situation *situation, Error *error)
{
    const char *names[MOST_DIALS];
    int count = 0, index = 0;
    for (; count < COUNT_OF(names) && situation_at(count).reckoner; count++)
        names[count] = situation_at(count).reckoner->name;
    if (!read_choice(words, "what to work out", names, count, &index, error))
        return false;
    *situation = situation_at(index);
    return situation->reckoner != NULL;
}

static bool read_settings(const Dial *dials, Words *words, int *values, Error *error)
{
    const char *names[MOST_DIALS];
    int count = 0;
    for (; dials[count].name; count++) {
        names[count] = dials[count].name;
        values[count] = dials[count].usual;
    }
    for (int index = 0; words_left(words);) {
        if (!read_choice(words, "a setting", names, count, &index, error))
            return false;
        const Dial *dial = &dials[index];
        if (!(dial->choices
                  ? read_choice(words, dial->name, dial->choices, choice_count(dial), &values[index], error)
                  : read_number(words, dial->name, 0, dial->most, &values[index], error)))
            return false;
    }
    return true;
}

static bool write_situation(const char *request, Text *file, Text *action, Error *error)
{
    Text spaced = {0};
    for (; *request; request++)
        text_add_char(&spaced, *request == '=' ? ' ' : *request);
    Words words = {.at = text_string(&spaced)};
    Situation situation;
    int values[MOST_DIALS];
    bool read = read_situation(&words, &situation, error) &&
                read_settings(situation.reckoner->dials, &words, values, error);
    if (read) {
        text_printf(file, "sandtable 1\ngame %s\n", situation.game->name);
        situation.reckoner->write(values, file, action);
    }
    bool whole = !spaced.failed && !file->failed && !action->failed;
    text_free(&spaced);
    return whole ? read : refuse(error, NO_MEMORY);
}

static bool write_odds(const char *file, const char *line, Json *json, Text *prose, Error *error)
{
    Problems problems;
    Session *session = session_open(file, strlen(file), &problems);
    if (!session)
        return refuse(error, "%s", problems.kept[0].message);
    const Frame *top = stack_top(session_stack(session));
    Action action = 0;
    Text lines = {0};
    put_object(json, NULL);
    put_string(json, "file", file);
    put_string(json, "action", line);
    put_object(json, "odds");
    bool reckoned = session_read_action(session, line, &action, error) &&
                    top->scenario->game->odds(top->scenario, top->state, action, json, &lines, error);
    put_close(json);
    text_add(prose, text_string(&lines));
    put_text(json, "prose", &lines);
    put_close(json);
    session_close(session);
    return reckoned;
}

bool calculator_reckon(const char *request, Json *json, Text *prose, Error *error)
{
    Text file = {0}, action = {0};
    bool reckoned = write_situation(request, &file, &action, error) &&
                    write_odds(text_string(&file), text_string(&action), json, prose, error);
    text_free(&file);
    text_free(&action);
    return reckoned;
}
