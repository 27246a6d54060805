/* Reads the orders for the computer, and writes them again for a later position. */
#include "games/frontier/notation/tasks.h"

#include "core/notation/restate.h"
#include "games/frontier/notation/house.h"
#include "games/frontier/notation/notation.h"

const char *const frontier_task_names[TASK_KINDS] = {"free",  "hold",   "attack",
                                                     "delay", "escort", "keep-back"};
const char *const frontier_commander_names[COMMANDERS] = {"steady", "bold", "cautious"};

/* NULL if memory ran out. */
static SideTasks *tasks_for(Setup *setup, int side)
{
    if (!setup->tasks)
        setup->tasks = scenario_allocate(&setup->common, sizeof *setup->tasks);
    return setup->tasks ? &setup->tasks->sides[side] : NULL;
}

static bool read_arrival(const Setup *setup, Words *words, int side, Whom *whom, Error *error)
{
    const OrderOfBattle *force = &setup->forces[side];
    int wanted = 0, seen = 0;
    if (!read_number(words, "the number of the arrival", 1, MOST_PIECES, &wanted, error))
        return false;
    for (whom->slot = 0; whom->slot < force->count; whom->slot++)
        if (force->units[whom->slot].due && ++seen == wanted)
            return true;
    return refuse(error, "%s has no arrival number %d: it has %d", side_word(side), wanted, seen);
}

static bool read_starter(const Setup *setup, Words *words, int side, Whom *whom, Error *error)
{
    const OrderOfBattle *force = &setup->forces[side];
    Square square = NOWHERE;
    if (!frontier_read_square(setup, words, "the piece's square", &square, error))
        return false;
    for (whom->slot = 0; whom->slot < force->count; whom->slot++)
        if (!force->units[whom->slot].due && force->units[whom->slot].entries[0] == square)
            return true;
    return refuse(error, "no piece of %s's starts at %s", side_word(side), SQUARE(square));
}

/* A troop's name means that troop, whatever else it looks like. */
static bool read_whom(Setup *setup, Words *words, int side, Whom *whom, Error *error)
{
    Word word = words_peek(words);
    bool troop = frontier_find_troop(setup, word) >= 0;
    if (!word.length)
        return refuse(error,
                      "say whom it is about: a troop, any, the %s where a piece starts, or as in 'arrival 2'",
                      setup->grid.cell);
    if (!troop && words_accept(words, "arrival"))
        return read_arrival(setup, words, side, whom, error);
    if (!troop && word_number((Word){word.text + 1, word.length - 1}, &(int){0}))
        return read_starter(setup, words, side, whom, error);
    whom->slot = BY_TROOP;
    whom->word = scenario_keep(&setup->common, word);
    return frontier_read_who(setup, words, &whom->who, error);
}

static bool read_place(const Setup *setup, Words *words, BattleTask *task, Error *error)
{
    for (; words_left(words); task->rectangle_count++) {
        Square a = NOWHERE, b = NOWHERE;
        if (word_is(words_peek(words), "from"))
            return refuse(error, "'from' comes before the order, as in 'task blue any from 4 attack'");
        if (!frontier_read_rectangle(setup, words, &a, &b, error))
            return false;
        if (task->rectangle_count == MOST_TASK_RECTANGLES)
            return refuse(error, "a task may name at most %d %s or rectangles", MOST_TASK_RECTANGLES,
                          setup->grid.name);
        uint16_t *corners = task->corners[task->rectangle_count];
        corners[0] = (uint16_t)square_at(lesser(x_of(a), x_of(b)), lesser(y_of(a), y_of(b)));
        corners[1] = (uint16_t)square_at(greater(x_of(a), x_of(b)), greater(y_of(a), y_of(b)));
    }
    return true;
}

static bool read_order(Setup *setup, Words *words, int side, BattleTask *task, Error *error)
{
    int kind = TASK_FREE;
    if (!read_choice(words, "an order", frontier_task_names, TASK_KINDS, &kind, error))
        return false;
    task->kind = (TaskKind)kind;
    if (kind == TASK_ESCORT && !read_whom(setup, words, side, &task->ward, error))
        return false;
    if (kind == TASK_ESCORT && task->ward.slot != BY_TROOP && task->ward.slot == task->whom.slot)
        return refuse(error, "a piece cannot escort itself");
    return kind < TASK_HOLD || kind > TASK_DELAY || read_place(setup, words, task, error);
}

bool frontier_read_task(Scenario *scenario, Words *words, Error *error)
{
    Setup *setup = (Setup *)scenario;
    BattleTask task = {.line = words->line, .from = 1};
    int side = RED;
    if (!read_side(words, &side, error) || !read_whom(setup, words, side, &task.whom, error) ||
        (words_accept(words, "from") &&
         !read_number(words, "the sequence from which it holds", 1, MOST_ROUNDS, &task.from, error)) ||
        !read_order(setup, words, side, &task, error))
        return false;
    SideTasks *tasks = tasks_for(setup, side);
    if (tasks && !tasks->list)
        tasks->list = scenario_allocate(scenario, MOST_TASKS * sizeof task);
    if (!tasks || !tasks->list)
        return refuse(error, NO_MEMORY);
    if (tasks->count == MOST_TASKS)
        return refuse(error, "a side may have at most %d tasks", MOST_TASKS);
    if (task.from > scenario->limit)
        warning(scenario->problems, words->line,
                "the battle ends with sequence %d, so a task from sequence %d never begins", scenario->limit,
                task.from);
    tasks->list[tasks->count++] = task;
    return true;
}

bool frontier_read_commander(Scenario *scenario, Words *words, Error *error)
{
    int side = RED, commander = STEADY;
    if (!read_side(words, &side, error) ||
        !read_choice(words, "a kind of commander", frontier_commander_names, COMMANDERS, &commander, error))
        return false;
    SideTasks *tasks = tasks_for((Setup *)scenario, side);
    if (tasks)
        tasks->commander = (Commander)commander;
    return tasks || refuse(error, NO_MEMORY);
}

/* ---- Writing ---- */

Phrase frontier_whom_words(const Setup *setup, const Position *position, int side, const Whom *whom)
{
    const Unit *units = setup->forces[side].units;
    if (whom->slot == BY_TROOP)
        return phrase_of("%s", whom->word);
    if (position && has(position->standing[side], whom->slot))
        return phrase_of("%s", SQUARE(position->pieces[id_of(side, whom->slot)].square));
    if (position && !has(position->waiting[side], whom->slot))
        return (Phrase){""};
    if (!position && !units[whom->slot].due)
        return phrase_of("%s", SQUARE(units[whom->slot].entries[0]));
    int number = 0;
    for (int slot = 0; slot <= whom->slot; slot++)
        number += position ? has(position->waiting[side], slot) : units[slot].due > 0;
    return phrase_of("arrival %d", number);
}

static void write_order(const Setup *setup, const Position *position, int side, const BattleTask *task,
                        Text *out)
{
    Phrase ward =
        task->kind == TASK_ESCORT ? frontier_whom_words(setup, position, side, &task->ward) : (Phrase){""};
    text_printf(out, " %s",
                frontier_task_names[task->kind == TASK_ESCORT && !*ward.text ? TASK_FREE : task->kind]);
    if (*ward.text)
        text_printf(out, " %s", task->ward.slot == BY_TROOP ? task->ward.word : ward.text);
    for (int i = 0; i < task->rectangle_count; i++) {
        text_printf(out, " %s", SQUARE(task->corners[i][0]));
        if (task->corners[i][1] != task->corners[i][0])
            text_printf(out, ":%s", SQUARE(task->corners[i][1]));
    }
}

void frontier_restate_tasks(const Setup *setup, const Position *position, int side, Text *out)
{
    for (int i = 0; setup->tasks && i < setup->tasks->sides[side].count; i++) {
        const BattleTask *task = &setup->tasks->sides[side].list[i];
        Phrase whom = frontier_whom_words(setup, position, side, &task->whom);
        int from = task->from - restate_rounds_past(&position->common);
        if (!*whom.text)
            continue;
        text_printf(out, "task %s %s", side_word(side),
                    task->whom.slot == BY_TROOP ? task->whom.word : whom.text);
        if (from > 1)
            text_printf(out, " from %d", from);
        write_order(setup, position, side, task, out);
        text_add_char(out, '\n');
    }
}
