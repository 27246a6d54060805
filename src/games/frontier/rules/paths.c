#include "games/frontier/rules/paths.h"

/* The squares whose onward steps are still to be tried. None is in it twice. */
typedef struct Queue {
    unsigned head, tail;
    uint16_t squares[1024];
    bool holds[CELLS];
} Queue;

static void push(Queue *queue, Square square)
{
    if (!queue->holds[square])
        queue->squares[queue->tail++ % COUNT_OF(queue->squares)] = (uint16_t)square;
    queue->holds[square] = true;
}

static Square pop(Queue *queue)
{
    Square square = queue->squares[queue->head++ % COUNT_OF(queue->squares)];
    queue->holds[square] = false;
    return square;
}

static bool improve(Way *way, int spent, int facing)
{
    if (spent >= way->spent)
        return false;
    *way = (Way){(uint8_t)spent, (uint8_t)facing};
    return true;
}

void frontier_find_paths(const Setup *setup, const Position *position, PathQuery query, Reach *reach)
{
    Queue queue;
    size_t cells = cell_count(setup);
    queue.head = queue.tail = 0;
    memset(queue.holds, 0, cells);
    memset(reach->ways, UNREACHED, cells * sizeof *reach->ways);
    reach->from = query.from;
    reach->ways[query.from].passing.spent = 0;
    push(&queue, query.from);
    while (queue.head != queue.tail) {
        Square square = pop(&queue);
        for (int facing = 0; facing < setup->grid.facings; facing++) {
            int cost = query.steps[square].toward[facing];
            int spent = spend(reach->ways[square].passing.spent, cost);
            Square next = beside(setup, square, facing);
            if (cost == NO_STEP || spent > query.allowance || next == query.from)
                continue;
            if (query.obstacles >= GROUND_AND_PIECES && barred(setup, position, query.side, next))
                continue;
            improve(&reach->ways[next].ending, spent, facing);
            if (spent == query.allowance || (cost & STOPS) ||
                (query.obstacles == ALL_OBSTACLES && halted(setup, position, query.side, next, facing)))
                continue;
            if (improve(&reach->ways[next].passing, spent, facing))
                push(&queue, next);
        }
    }
}

static Square step_back(const Setup *setup, const Reach *reach, Square square, Square to)
{
    const Way *way = square == to ? &reach->ways[square].ending : &reach->ways[square].passing;
    return beside(setup, square, opposite(setup, way->facing));
}

int frontier_path(const Setup *setup, const Reach *reach, Square to, Square path[LONGEST_PATH])
{
    int length = 1;
    for (Square square = to; square != reach->from; square = step_back(setup, reach, square, to))
        length++;
    path[length - 1] = to;
    for (int i = length - 1; i > 0; i--)
        path[i - 1] = step_back(setup, reach, path[i], to);
    return length;
}
