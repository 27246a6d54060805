#include "play/calculator.h"

#include <string.h>

#include "core/calculator.h"
#include "games/games.h"
#include "play/session.h"

typedef struct Situation {
    const Game *game;
    const Calculator *calculator;
} Situation;

/* Its calculator is NULL past the last. */
static Situation situation_at(int index)
{
    for (const Game *const *game = all_games; *game; game++)
        for (const Calculator *calculator = (*game)->calculators; calculator && calculator->name;
             calculator++)
            if (index-- == 0)
                return (Situation){*game, calculator};
    return (Situation){0};
}

static int choice_count(const Setting *setting)
{
    int count = 0;
    while (setting->choices && setting->choices[count])
        count++;
    return count;
}

/* ---- Describing ---- */

static void put_setting(const Setting *setting, Json *json)
{
    put_object(json, NULL);
    put_string(json, "name", setting->name);
    put_string(json, "group", setting->group);
    put_string(json, "label", setting->label);
    put_int(json, "most", setting->most);
    put_int(json, "usual", setting->usual);
    put_array(json, "choices");
    for (int i = 0; setting->choices && setting->choices[i]; i++)
        put_string(json, NULL, setting->choices[i]);
    put_close(json);
    put_close(json);
}

static void write_setting(const Setting *setting, Text *text)
{
    text_printf(text, "  %-17s", setting->name);
    if (!setting->choices)
        text_printf(text, " 0 to %d [%d]", setting->most, setting->usual);
    for (int i = 0; setting->choices && setting->choices[i]; i++)
        text_printf(text, i == setting->usual ? " [%s]" : " %s", setting->choices[i]);
    text_add_char(text, '\n');
}

void calculator_describe(Json *json, Text *text)
{
    put_array(json, NULL);
    for (int i = 0; situation_at(i).calculator; i++) {
        Situation situation = situation_at(i);
        text_printf(text, "%s: %s, in %s\n", situation.calculator->name, situation.calculator->title,
                    situation.game->title);
        put_object(json, NULL);
        put_string(json, "name", situation.calculator->name);
        put_string(json, "title", situation.calculator->title);
        put_string(json, "game", situation.game->name);
        put_array(json, "dials");
        for (const Setting *setting = situation.calculator->settings; setting->name; setting++) {
            put_setting(setting, json);
            write_setting(setting, text);
        }
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

/* ---- Reckoning ---- */

static bool read_situation(Words *words, Situation *situation, Error *error)
{
    const char *names[MOST_SETTINGS];
    int count = 0, index = 0;
    for (; count < COUNT_OF(names) && situation_at(count).calculator; count++)
        names[count] = situation_at(count).calculator->name;
    if (!read_choice(words, "what to work out", names, count, &index, error))
        return false;
    *situation = situation_at(index);
    return situation->calculator != NULL;
}

static bool read_settings(const Setting *settings, Words *words, int *values, Error *error)
{
    const char *names[MOST_SETTINGS];
    int count = 0;
    for (; settings[count].name; count++) {
        names[count] = settings[count].name;
        values[count] = settings[count].usual;
    }
    for (int index = 0; words_left(words);) {
        if (!read_choice(words, "a setting", names, count, &index, error))
            return false;
        const Setting *setting = &settings[index];
        if (!(setting->choices ? read_choice(words, setting->name, setting->choices, choice_count(setting),
                                             &values[index], error)
                               : read_number(words, setting->name, 0, setting->most, &values[index], error)))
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
    int values[MOST_SETTINGS];
    bool read = read_situation(&words, &situation, error) &&
                read_settings(situation.calculator->settings, &words, values, error);
    if (read) {
        text_printf(file, "sandtable 1\ngame %s\n", situation.game->name);
        situation.calculator->write(values, file, action);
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

bool calculator_run(const char *request, Json *json, Text *prose, Error *error)
{
    Text file = {0}, action = {0};
    bool reckoned = write_situation(request, &file, &action, error) &&
                    write_odds(text_string(&file), text_string(&action), json, prose, error);
    text_free(&file);
    text_free(&action);
    return reckoned;
}
