/* A generated battle, while it is being made. It is sketched with the attacker in the south, and turned over
   as it is written if the attacker is Blue, so that Red always starts in the south. */
#ifndef FRONTIER_GENERATE_GENERATE_H
#define FRONTIER_GENERATE_GENERATE_H

#include "core/generate/names.h"

extern const Generator frontier_generator;

enum { SKETCH_SIDE = 18, SKETCH_SITES = 3 };

typedef enum Role { ROLE_ATTACKER, ROLE_DEFENDER } Role;

/* The surprises that a battle may have. */
typedef enum Device {
    DEVICE_BLINDS,
    DEVICE_COLUMNS,
    DEVICE_CARDS,
    DEVICE_COMMANDERS,
    DEVICE_WEATHER,
    DEVICE_TOWN,
    DEVICES
} Device;

typedef struct Spot {
    int x, y;
} Spot;

typedef struct Plot {
    uint8_t level;
    bool wood, town, river, lake, road;
    bool manned; /* a piece starts here */
} Plot;

/* A place that is worth points. The first is the chief town. */
typedef struct KeyPlace {
    Spot spot;
    PlaceName name;
    int points;
} KeyPlace;

typedef struct Sketch {
    Rng *rng;
    Scale scale;
    Mission mission;
    int attacker; /* RED or BLUE */
    int width, height;
    bool hexes;
    bool devices[DEVICES];
    Rng luck; /* for those alone, so that the rest is drawn as it would be without them */
    Plot plots[SKETCH_SIDE][SKETCH_SIDE];
    KeyPlace sites[SKETCH_SITES];
    int course[SKETCH_SIDE]; /* in a crossing, the river's row in each column */
    bool has_stream;
    int west_bank[SKETCH_SIDE]; /* in each row, the last column west of the river line */
    PlaceName river;
    Gazetteer gazetteer;
    Nation nations[2]; /* by Role */
    Text *out;
} Sketch;

/* North, east, south and west, by rows and columns. */
extern const Spot sketch_steps[4];

/* How many neighbours a spot has, and each of them, clockwise from north. */
static inline int sketch_ways(const Sketch *sketch)
{
    return sketch->hexes ? 6 : 4;
}

Spot sketch_beside(const Sketch *sketch, Spot spot, int way);

static inline Spot spot_plus(Spot a, Spot b)
{
    return (Spot){a.x + b.x, a.y + b.y};
}

static inline bool sketch_holds(const Sketch *sketch, Spot spot)
{
    return spot.x >= 0 && spot.x < sketch->width && spot.y >= 0 && spot.y < sketch->height;
}

static inline Plot *sketch_plot(Sketch *sketch, Spot spot)
{
    return &sketch->plots[spot.x][spot.y];
}

static inline int sketch_side(const Sketch *sketch, Role role)
{
    return role == ROLE_ATTACKER ? sketch->attacker : enemy_of(sketch->attacker);
}

/* Whether a river line runs between two side-by-side spots. */
bool sketch_stream_between(Sketch *sketch, Spot a, Spot b);

/* Writes `before`, then the square's name. */
void sketch_write_spot(const Sketch *sketch, const char *before, Spot spot);

/* The stages, in order. Each but the first writes its own statements. */
void sketch_ground(Sketch *sketch);
void sketch_story(Sketch *sketch);
void sketch_write_ground(Sketch *sketch);
void sketch_roads(Sketch *sketch);
void sketch_armies(Sketch *sketch);
void sketch_surprises(Sketch *sketch);

/* Before the first stage. */
void sketch_choose_devices(Sketch *sketch);
/* What sketch_armies needs for them: the blind that hides a side's foot, and the column of its latecomers. */
void sketch_write_blind(Sketch *sketch, Role role, const char *const *troops, int count);
void sketch_write_column(Sketch *sketch);

#endif
