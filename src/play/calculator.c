#include "play/calculator.h"

#include <string.h>

#include "core/calculator.h"
#include "core/notation/rule_set.h"
#include "core/text/phrase.h"
#include "games/games.h"
#include "play/session.h"

/* One calculator as the rules have it. */
typedef struct Situation {
    const Calculator *calculator;
    Reckoning reckoning;
    int count;
    bool offered[MOST_SETTINGS];
    const char *choices[MOST_SETTINGS][MOST_CHOICES];
} Situation;

/* The calculators that apply, each with its game's rules. */
typedef struct CalculatorList {
    int count, game_count;
    const Calculator *calculators[MOST_SETTINGS];
    const Scenario *rules[MOST_SETTINGS];
    Scenario *games[MOST_SETTINGS];
} CalculatorList;

static void list_close(CalculatorList *list)
{
    for (int i = 0; i < list->game_count; i++)
        scenario_free(list->games[i]);
}

static bool list_add(CalculatorList *list, Scenario *rules)
{
    if (!rules)
        return false;
    list->games[list->game_count++] = rules;
    for (const Calculator *calculator = rules->game->calculators; calculator && calculator->name;
         calculator++)
        if (!calculator->applies || calculator->applies(rules)) {
            list->rules[list->count] = rules;
            list->calculators[list->count++] = calculator;
        }
    return true;
}

/* Close it whether or not this succeeds. */
static bool list_open(CalculatorList *list, const Word *rules, Error *error)
{
    Problems problems = {0};
    *list = (CalculatorList){0};
    if (rules && (!list_add(list, rule_set_read(*rules, all_games, &problems)) || problems.count)) {
        if (error)
            *error = problems.kept[0];
        return false;
    }
    for (const Game *const *game = all_games; !rules && *game; game++)
        if ((*game)->calculators &&
            !list_add(list, scenario_parse(phrase_of("sandtable 1\ngame %s\n", (*game)->name).text, all_games,
                                           &problems)))
            return refuse(error, NO_MEMORY);
    return true;
}

static void situation_open(Situation *situation, const CalculatorList *list, int index)
{
    const Calculator *calculator = list->calculators[index];
    *situation = (Situation){.calculator = calculator, .reckoning.rules = list->rules[index]};
    for (int i = 0; calculator->settings[i].name; i++) {
        Setting *setting = &situation->reckoning.settings[situation->count++];
        *setting = calculator->settings[i];
        situation->offered[i] =
            !calculator->offer || calculator->offer(list->rules[index], i, setting, situation->choices[i]);
        situation->reckoning.values[i] = setting->usual;
    }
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

static void describe_situation(const Situation *situation, Json *json, Text *text)
{
    const Game *game = situation->reckoning.rules->game;
    text_printf(text, "%s: %s, in %s\n", situation->calculator->name, situation->calculator->title,
                game->title);
    put_object(json, NULL);
    put_string(json, "name", situation->calculator->name);
    put_string(json, "title", situation->calculator->title);
    put_string(json, "game", game->name);
    put_array(json, "dials");
    for (int i = 0; i < situation->count; i++)
        if (situation->offered[i]) {
            put_setting(&situation->reckoning.settings[i], json);
            write_setting(&situation->reckoning.settings[i], text);
        }
    put_close(json);
    put_close(json);
}

bool calculator_describe(const Word *rules, Json *json, Text *text, Error *error)
{
    CalculatorList list;
    Situation situation;
    bool opened = list_open(&list, rules, error);
    put_array(json, NULL);
    for (int i = 0; opened && i < list.count; i++) {
        situation_open(&situation, &list, i);
        describe_situation(&situation, json, text);
    }
    put_close(json);
    list_close(&list);
    return opened;
}

/* ---- Reckoning ---- */

static bool read_situation(Words *words, const CalculatorList *list, Situation *situation, Error *error)
{
    const char *names[MOST_SETTINGS];
    int index = 0;
    for (int i = 0; i < list->count; i++)
        names[i] = list->calculators[i]->name;
    if (!read_choice(words, "what to work out", names, list->count, &index, error))
        return false;
    situation_open(situation, list, index);
    return true;
}

static bool read_settings(Situation *situation, Words *words, Error *error)
{
    const char *names[MOST_SETTINGS];
    int indices[MOST_SETTINGS], count = 0;
    for (int i = 0; i < situation->count; i++)
        if (situation->offered[i]) {
            names[count] = situation->reckoning.settings[i].name;
            indices[count++] = i;
        }
    for (int index = 0; words_left(words);) {
        if (!read_choice(words, "a setting", names, count, &index, error))
            return false;
        const Setting *setting = &situation->reckoning.settings[indices[index]];
        int *value = &situation->reckoning.values[indices[index]];
        if (!(setting->choices
                  ? read_choice(words, setting->name, setting->choices, choice_count(setting), value, error)
                  : read_number(words, setting->name, 0, setting->most, value, error)))
            return false;
    }
    return true;
}

static bool read_request(const char *request, const CalculatorList *list, Situation *situation, Error *error)
{
    Text spaced = {0};
    for (; *request; request++)
        text_add_char(&spaced, *request == '=' ? ' ' : *request);
    Words words = {.at = text_string(&spaced)};
    bool read = spaced.failed ? refuse(error, NO_MEMORY)
                              : read_situation(&words, list, situation, error) &&
                                    read_settings(situation, &words, error);
    text_free(&spaced);
    return read;
}

/* Plays every line but the last, which it gives. NULL if one is refused. */
static const char *play_up_to_last(Session *session, char *actions, const char *pass, Error *error)
{
    for (char *end; (end = strchr(actions, '\n')); actions = end + 1) {
        *end = '\0';
        bool rolls = words_accept(&(Words){.at = actions}, "roll");
        while (rolls && pass && side_to_act(stack_top(session_stack(session))->state))
            if (!session_play(session, pass, NULL, error))
                return NULL;
        if (!session_play(session, actions, NULL, error))
            return NULL;
    }
    return actions;
}

static bool write_odds(const Session *session, const char *line, Json *json, Text *prose, Error *error)
{
    const Frame *top = stack_top(session_stack(session));
    Action action = 0;
    Text lines = {0};
    session_write(session, &lines);
    put_object(json, NULL);
    put_text(json, "file", &lines);
    put_string(json, "action", line);
    put_object(json, "odds");
    bool reckoned = session_read_action(session, line, &action, error) &&
                    top->scenario->game->odds(top->scenario, top->state, action, json, &lines, error);
    put_close(json);
    text_add(prose, text_string(&lines));
    put_text(json, "prose", &lines);
    put_close(json);
    return reckoned;
}

static bool reckon(const Situation *situation, Json *json, Text *prose, Error *error)
{
    Text file = {0}, actions = {0};
    Problems problems;
    Session *session = NULL;
    scenario_write(situation->reckoning.rules, &file);
    if (situation->calculator->write(&situation->reckoning, &file, &actions, error)) {
        session = file.failed || actions.failed ? NULL : session_open(file.data, file.length, &problems);
        if (!session)
            error_set(error, "%s", file.failed || actions.failed ? NO_MEMORY : problems.kept[0].message);
    }
    const char *last =
        session ? play_up_to_last(session, actions.data, situation->calculator->pass, error) : NULL;
    bool reckoned = last && write_odds(session, last, json, prose, error);
    session_close(session);
    text_free(&file);
    text_free(&actions);
    return reckoned;
}

bool calculator_run(const Word *rules, const char *request, Json *json, Text *prose, Error *error)
{
    CalculatorList list;
    Situation situation;
    bool reckoned = list_open(&list, rules, error) && read_request(request, &list, &situation, error) &&
                    reckon(&situation, json, prose, error);
    list_close(&list);
    return reckoned;
}
