/* Answers what an army looks like, and reads an army's own file. */
#include "core/army/army.h"

#include <string.h>

const char *army_regiment(const Scenario *scenario, int side, const char *troop, int number)
{
    const Livery *livery = scenario->liveries ? &scenario->liveries[side] : NULL;
    for (int i = 0; livery && i < livery->regiment_count; i++)
        if (strcmp(livery->regiments[i].troop, troop) == 0 && number-- == 0)
            return livery->regiments[i].name;
    return NULL;
}

bool army_colour(const Scenario *scenario, int side, Colour *colour)
{
    if (!scenario->liveries || !scenario->liveries[side].colour_count)
        return false;
    *colour = scenario->liveries[side].colours[0];
    return true;
}

static const char *const usual_names[] = {"Red", "Blue"};

const char *army_called(const Scenario *scenario, int side)
{
    return army_colour(scenario, side, &(Colour){0}) ? scenario->side_name[side] : usual_names[side];
}

const char *army_label(const Scenario *scenario, int side)
{
    bool own = (side == RED || side == BLUE) && army_colour(scenario, side, &(Colour){0});
    return own ? scenario->side_name[side] : side_word(side);
}

void army_write_rule(const Scenario *scenario, const char *sentence, Text *out)
{
    Word first = first_word(sentence);
    int side = word_find(first, usual_names, COUNT_OF(usual_names));
    text_printf(out, "%s%s", side < 0 ? "" : army_called(scenario, side),
                sentence + (side < 0 ? 0 : first.length));
}

/* ---- Describing ---- */

static void put_colours(Json *json, const Colour *colours, int count)
{
    put_array(json, "colours");
    for (int i = 0; i < count; i++)
        put_format(json, NULL, "#%06x", (unsigned)colours[i]);
    put_close(json);
}

static void put_flag(Json *json, const Flag *flag)
{
    if (!flag->pattern && !flag->image)
        return;
    put_object(json, "flag");
    if (flag->image)
        put_image(json, "image", flag->image);
    else {
        put_string(json, "pattern", flag->pattern);
        put_colours(json, flag->colours, flag->colour_count);
    }
    if (flag->charge) {
        put_object(json, "charge");
        put_string(json, "shape", flag->charge);
        put_format(json, "colour", "#%06x", (unsigned)flag->charge_colour);
        put_close(json);
    }
    put_close(json);
}

static void put_looks(Json *json, const char *key, const Livery *livery)
{
    put_array(json, key);
    for (const TroopLook *look = livery->looks; look < livery->looks + livery->look_count; look++) {
        if (!look->figure && !look->image)
            continue;
        put_object(json, NULL);
        put_string(json, "troop", look->troop);
        if (look->figure)
            put_string(json, "figure", look->figure);
        else
            put_image(json, "image", look->image);
        put_close(json);
    }
    put_close(json);
}

static void put_army(Json *json, const char *key, const char *name, const Livery *livery, bool named)
{
    put_object(json, key);
    put_string(json, "name", name);
    put_colours(json, livery->colours, livery->colour_count);
    put_flag(json, &livery->flag);
    put_looks(json, "looks", livery);
    put_bool(json, "trayNames", named || livery->tray_names);
    put_array(json, "regiments");
    for (int i = 0; i < livery->regiment_count; i++) {
        put_object(json, NULL);
        put_string(json, "troop", livery->regiments[i].troop);
        put_string(json, "name", livery->regiments[i].name);
        put_close(json);
    }
    put_close(json);
    put_close(json);
}

void army_describe(const Scenario *scenario, Json *json)
{
    const Livery *liveries = scenario->liveries;
    if (!liveries)
        return;
    put_object(json, "armies");
    for (int side = RED; side <= BLUE; side++)
        put_army(json, side_word(side), scenario->side_name[side], &liveries[side],
                 liveries[BOTH_SIDES].tray_names);
    put_looks(json, "looks", &liveries[BOTH_SIDES]);
    put_close(json);
}

/* ---- An army's own file ---- */

static void check_army_file(Scenario *scenario, Problems *problems)
{
    if (!*scenario->title)
        problem(problems, scenario->game_line, "an army needs a name, such as 'title Duchy of Corvane'");
}

static void prepare_nothing(Scenario *scenario)
{
    (void)scenario;
}

const Game army_file = {.name = "army",
                        .title = "kept army's",
                        .scenario_size = sizeof(Scenario),
                        .prepare = prepare_nothing,
                        .finish = check_army_file};

void army_describe_own(const Scenario *file, Json *json)
{
    static const Livery plain = {0};
    put_army(json, NULL, file->title, file->liveries ? file->liveries : &plain, false);
}
