/* A river rises in mountains and runs along the borders of areas to the sea. In a crossing it is the
   frontier. Old bridges keep every area within reach of an army that has no engineers. */
#include "games/marnon/generate/generate.h"

#include <stdlib.h>

enum { MOST_REACHES = 32 };

/* The border between a cell and the next one that way. The water runs clockwise about the cell. */
typedef struct RiverReach {
    int cell, way;
} RiverReach;

typedef struct RiverCourse {
    RiverReach reaches[MOST_REACHES];
    int length;
} RiverCourse;

static int far_bank(RiverReach reach)
{
    return draft_beside(reach.cell, reach.way);
}

static bool is_inland(const MapDraft *draft, RiverReach reach)
{
    return draft_is_land(draft, reach.cell) && draft_is_land(draft, far_bank(reach));
}

static void set_bank(MapDraft *draft, RiverReach reach, Bank bank)
{
    draft->cells[reach.cell].bank[reach.way] = (uint8_t)bank;
    draft->cells[far_bank(reach)].bank[(reach.way + DRAFT_WAYS / 2) % DRAFT_WAYS] = (uint8_t)bank;
}

/* Each reach ends at a third cell, and the water passes it on one hand or the other. */
static RiverCourse follow(MapDraft *draft, RiverReach reach)
{
    RiverCourse course = {.length = 0};
    int bend = 0;
    while (course.length < MOST_REACHES && is_inland(draft, reach)) {
        course.reaches[course.length++] = reach;
        int ahead = draft_beside(reach.cell, reach.way + 1);
        bool clockwise = draft->cells[ahead].half != draft->cells[reach.cell].half;
        if (draft->mission != MISSION_CROSSING)
            clockwise = bend == 0 ? draw_chance(draft->rng, 50) : bend < 0;
        bend += clockwise ? 1 : -1;
        reach = clockwise ? (RiverReach){reach.cell, (reach.way + 1) % DRAFT_WAYS}
                          : (RiverReach){ahead, (reach.way + DRAFT_WAYS - 1) % DRAFT_WAYS};
    }
    return course;
}

/* A crossing's river follows the frontier from one coast to the other. Any other is of middling length. */
static int merit_of(MapDraft *draft, const RiverCourse *course)
{
    RiverReach source = course->reaches[0];
    int luck = draw_between(draft->rng, 0, 99);
    if (draft->mission == MISSION_CROSSING) {
        bool frontier = draft->cells[source.cell].half != draft->cells[far_bank(source)].half;
        return frontier ? 100 * course->length + luck : -1;
    }
    if (!draft_is_land(draft, draft_beside(source.cell, source.way - 1)))
        return -1;
    return 100 * (MOST_REACHES - abs(course->length - 5 - (int)draft->scale)) + luck;
}

static RiverCourse choose_course(MapDraft *draft)
{
    RiverCourse best = {.length = 0};
    int most = -1;
    for (int i = 0; i < DRAFT_CELLS * DRAFT_WAYS; i++) {
        RiverCourse course = follow(draft, (RiverReach){i / DRAFT_WAYS, i % DRAFT_WAYS});
        int merit = course.length > 0 ? merit_of(draft, &course) : -1;
        if (merit > most) {
            most = merit;
            best = course;
        }
    }
    return best;
}

static void reach_from(const MapDraft *draft, int cell, bool *reached)
{
    reached[cell] = true;
    for (int way = 0; way < DRAFT_WAYS; way++) {
        int beside = draft_beside(cell, way);
        if (draft_is_land(draft, beside) && !reached[beside] && draft->cells[cell].bank[way] != BANK_RIVER)
            reach_from(draft, beside, reached);
    }
}

static void build_bridges(MapDraft *draft, const RiverCourse *course)
{
    RiverReach middle = course->reaches[course->length / 2];
    set_bank(draft, middle, BANK_BRIDGED);
    draft->bridge[0] = middle.cell;
    draft->bridge[1] = far_bank(middle);
    if (course->length > 8)
        set_bank(draft, course->reaches[course->length - 2], BANK_BRIDGED);
    for (int i = 1; i < course->length; i++) {
        bool reached[DRAFT_CELLS] = {false};
        reach_from(draft, course->reaches[i].cell, reached);
        if (!reached[far_bank(course->reaches[i])])
            set_bank(draft, course->reaches[i], BANK_BRIDGED);
    }
}

void draft_river(MapDraft *draft)
{
    RiverCourse course = choose_course(draft);
    draft->river = gazetteer_name(&draft->gazetteer, draft->rng, LANDMARK_RIVER);
    /* The first reach is the dry saddle between the two peaks where it rises. */
    draft->cells[course.reaches[0].cell].cover = COVER_MOUNTAINS;
    draft->cells[far_bank(course.reaches[0])].cover = COVER_MOUNTAINS;
    for (int i = 1; i < course.length; i++)
        set_bank(draft, course.reaches[i], BANK_RIVER);
    build_bridges(draft, &course);
}
