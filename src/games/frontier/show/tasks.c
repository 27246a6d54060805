/* Describes each side's commander and tasks apart, so that they can be kept from the other player. */
#include "games/frontier/show/tasks.h"

#include "games/frontier/notation/tasks.h"
#include "games/frontier/show/show.h"

static const char *const characters[COMMANDERS] = {
    [BOLD] = "The commander is bold, attacks at even odds, and gives no ground.",
    [CAUTIOUS] = "The commander is cautious, attacks only with the odds, and keeps out of harm's way.",
};

static void write_whom(const Setup *setup, int side, const Whom *whom, Text *out)
{
    const Unit *unit = &setup->forces[side].units[greater(whom->slot, 0)];
    if (whom->slot == BY_TROOP && whom->who.classes == ANY_CLASS)
        text_add(out, "the whole force");
    else if (whom->slot == BY_TROOP)
        frontier_write_who(setup, &whom->who, out);
    else if (unit->name)
        text_add(out, frontier_unit_name(setup, NULL, id_of(side, whom->slot), unit->troop).text);
    else
        text_printf(out, "the %s that %s at %s", frontier_troop_phrase(&setup->troops[unit->troop]).text,
                    unit->due ? "arrives" : "starts", SQUARE(unit->entries[0]));
}

static void write_place(const Setup *setup, const BattleTask *task, Text *out)
{
    for (int i = 0; i < task->rectangle_count; i++) {
        const uint16_t *corners = task->corners[i];
        text_add(out, list_joint(i, task->rectangle_count));
        if (corners[0] == corners[1])
            text_add(out, PLACE(corners[0]));
        else
            text_printf(out, "%s to %s", SQUARE(corners[0]), SQUARE(corners[1]));
    }
}

void frontier_write_task(const Setup *setup, int side, const BattleTask *task, Text *out)
{
    /* With no place, and before one. */
    static const char *const orders[TASK_KINDS][2] = {
        [TASK_FREE] = {"act freely"},
        [TASK_HOLD] = {"stand fast", "hold "},
        [TASK_ATTACK] = {"attack the nearest enemy", "attack "},
        [TASK_DELAY] = {"delay the enemy", "delay the enemy's advance on "},
        [TASK_ESCORT] = {"escort "},
        [TASK_KEEP_BACK] = {"keep back, out of the enemy's reach"},
    };
    text_add(out, orders[task->kind][task->rectangle_count > 0]);
    write_place(setup, task, out);
    if (task->kind == TASK_ESCORT)
        write_whom(setup, side, &task->ward, out);
}

/* "From sequence 4, any cavalry: attack f6." A name may be singular or plural, so there is no verb to agree.
 */
static void put_sentence(Json *json, const char *key, const Setup *setup, int side, const BattleTask *task)
{
    Text sentence = {0};
    if (task->from > 1)
        text_printf(&sentence, "From sequence %d, ", task->from);
    write_whom(setup, side, &task->whom, &sentence);
    text_add(&sentence, ": ");
    frontier_write_task(setup, side, task, &sentence);
    text_add_char(&sentence, '.');
    if (!sentence.failed && sentence.data[0] >= 'a' && sentence.data[0] <= 'z')
        sentence.data[0] -= 'a' - 'A';
    put_text(json, key, &sentence);
}

static void put_task(Json *json, const Setup *setup, int side, const BattleTask *task)
{
    const OrderOfBattle *force = &setup->forces[side];
    put_object(json, NULL);
    put_int(json, "line", task->line);
    put_string(json, "whom", frontier_whom_words(setup, NULL, side, &task->whom).text);
    put_int(json, "from", task->from);
    put_string(json, "order", frontier_task_names[task->kind]);
    put_array(json, "squares");
    for (int n = 0; n < square_count(setup); n++)
        if (in_task_place(task, nth_square(setup, n)))
            put_string(json, NULL, SQUARE(nth_square(setup, n)));
    put_close(json);
    put_string(json, "ward",
               task->kind == TASK_ESCORT ? frontier_whom_words(setup, NULL, side, &task->ward).text : NULL);
    put_array(json, "pieces");
    for (int slot = 0; slot < force->count; slot++)
        if (is_among(setup, &task->whom, slot, force->units[slot].troop))
            put_int(json, NULL, id_of(side, slot));
    put_close(json);
    put_sentence(json, "sentence", setup, side, task);
    put_close(json);
}

void frontier_put_tasks(Json *json, const Setup *setup)
{
    put_object(json, "tasks");
    for (int side = RED; side <= BLUE; side++) {
        SideTasks tasks = setup->tasks ? setup->tasks->sides[side] : (SideTasks){0};
        put_object(json, side_word(side));
        put_string(json, "commander", frontier_commander_names[tasks.commander]);
        put_array(json, "list");
        for (int i = 0; i < tasks.count; i++)
            put_task(json, setup, side, &tasks.list[i]);
        put_close(json);
        put_array(json, "sentences");
        if (tasks.commander != STEADY)
            put_string(json, NULL, characters[tasks.commander]);
        for (int i = 0; i < tasks.count; i++)
            put_sentence(json, NULL, setup, side, &tasks.list[i]);
        put_close(json);
        put_close(json);
    }
    put_close(json);
}
