/* A river rises in mountains and runs along the borders of areas to the sea. In a crossing it is the
   frontier. Old bridges keep every area within reach of an army that has no engineers. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

enum { MOST_REACHES = 32 };

/* The border between a cell and the next one that way. The water runs clockwise about the cell. */
typedef struct Reach {
    int cell, way;
} Reach;

typedef struct Course {
    Reach reaches[MOST_REACHES];
    int length;
} Course;

static int far_bank(Reach reach)
{
    return chart_beside(reach.cell, reach.way);
}

static bool is_inland(const Chart *chart, Reach reach)
{
    return chart_is_land(chart, reach.cell) && chart_is_land(chart, far_bank(reach));
}

static void set_bank(Chart *chart, Reach reach, Bank bank)
{
    chart->cells[reach.cell].bank[reach.way] = (uint8_t)bank;
    chart->cells[far_bank(reach)].bank[(reach.way + CHART_WAYS / 2) % CHART_WAYS] = (uint8_t)bank;
}

/* Each reach ends at a third cell, and the water passes it on one hand or the other. */
static Course follow(Chart *chart, Reach reach)
{
    Course course = {.length = 0};
    int bend = 0;
    while (course.length < MOST_REACHES && is_inland(chart, reach)) {
        course.reaches[course.length++] = reach;
        int ahead = chart_beside(reach.cell, reach.way + 1);
        bool clockwise = chart->cells[ahead].half != chart->cells[reach.cell].half;
        if (chart->mission != MISSION_CROSSING)
            clockwise = bend == 0 ? draw_chance(chart->rng, 50) : bend < 0;
        bend += clockwise ? 1 : -1;
        reach = clockwise ? (Reach){reach.cell, (reach.way + 1) % CHART_WAYS}
                          : (Reach){ahead, (reach.way + CHART_WAYS - 1) % CHART_WAYS};
    }
    return course;
}

/* A crossing's river follows the frontier from one coast to the other. Any other is of middling length. */
static int merit_of(Chart *chart, const Course *course)
{
    Reach source = course->reaches[0];
    int luck = draw_between(chart->rng, 0, 99);
    if (chart->mission == MISSION_CROSSING) {
        bool frontier = chart->cells[source.cell].half != chart->cells[far_bank(source)].half;
        return frontier ? 100 * course->length + luck : -1;
    }
    if (!chart_is_land(chart, chart_beside(source.cell, source.way - 1)))
        return -1;
    return 100 * (MOST_REACHES - abs(course->length - 5 - (int)chart->scale)) + luck;
}

static Course choose_course(Chart *chart)
{
    Course best = {.length = 0};
    int most = -1;
    for (int i = 0; i < CHART_CELLS * CHART_WAYS; i++) {
        Course course = follow(chart, (Reach){i / CHART_WAYS, i % CHART_WAYS});
        int merit = course.length > 0 ? merit_of(chart, &course) : -1;
        if (merit > most) {
            most = merit;
            best = course;
        }
    }
    return best;
}

static void reach_from(const Chart *chart, int cell, bool *reached)
{
    reached[cell] = true;
    for (int way = 0; way < CHART_WAYS; way++) {
        int beside = chart_beside(cell, way);
        if (chart_is_land(chart, beside) && !reached[beside] && chart->cells[cell].bank[way] != BANK_RIVER)
            reach_from(chart, beside, reached);
    }
}

static void build_bridges(Chart *chart, const Course *course)
{
    Reach middle = course->reaches[course->length / 2];
    set_bank(chart, middle, BANK_BRIDGED);
    chart->bridge[0] = middle.cell;
    chart->bridge[1] = far_bank(middle);
    if (course->length > 8)
        set_bank(chart, course->reaches[course->length - 2], BANK_BRIDGED);
    for (int i = 1; i < course->length; i++) {
        bool reached[CHART_CELLS] = {false};
        reach_from(chart, course->reaches[i].cell, reached);
        if (!reached[far_bank(course->reaches[i])])
            set_bank(chart, course->reaches[i], BANK_BRIDGED);
    }
}

void chart_river(Chart *chart)
{
    Course course = choose_course(chart);
    chart->river = gazetteer_name(&chart->gazetteer, chart->rng, LANDMARK_RIVER);
    /* The first reach is the dry saddle between the two peaks where it rises. */
    chart->cells[course.reaches[0].cell].cover = COVER_MOUNTAINS;
    chart->cells[far_bank(course.reaches[0])].cover = COVER_MOUNTAINS;
    for (int i = 1; i < course.length; i++)
        set_bank(chart, course.reaches[i], BANK_RIVER);
    build_bridges(chart, &course);
}
