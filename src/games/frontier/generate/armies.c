/* The two armies: what they are made of, where they stand and what they are called. */
#include "games/frontier/generate/generate.h"

#include <limits.h>
#include <stdlib.h>

typedef enum Arm { ARM_FOOT, ARM_HORSE, ARM_GUN, ARM_MAXIM, ARM_COMMAND, ARMS } Arm;

/* How many pieces each role has, by mission and scale. The defender starts with every objective, which the
   attacker's numbers make up for. */
static const uint8_t strengths[MISSIONS][SCALES][2] = {
    [MISSION_MEETING] = {{6, 6}, {10, 10}, {15, 15}},
    [MISSION_ASSAULT] = {{7, 6}, {11, 10}, {16, 15}},
    [MISSION_CROSSING] = {{7, 6}, {11, 10}, {16, 14}},
    [MISSION_RAID] = {{6, 6}, {10, 10}, {14, 14}},
};

/* An army of N pieces has the first N of its list: Foot, Horse, Gun, Maxim or Command. */
static const char field_army[] = "FFFGHCFFHGFMFHFGFFFF";
static const char garrison[] = "CFFGFFMFHFFGHFFGFFFF";
static const char raiders[] = "HHHCHHGHHHHGHHHHHHHH";

enum { UNIT_NAMES = 14, MOST_HIDDEN = 4 };

static const char *const unit_names[][UNIT_NAMES] = {
    [ARM_FOOT] = {"Guards", "Grenadiers", "Fusiliers", "Rifles", "Marines", "Foresters", "Highlanders",
                  "Borderers", "Pioneers", "Volunteers", "Chasseurs", "Rangers", "Militia", "Light Infantry"},
    [ARM_HORSE] = {"Lancers", "Hussars", "Dragoons", "Cuirassiers", "Scouts", "Carabiniers", "Light Horse",
                   "Yeomanry", "Guides", "Outriders", "Horse Guards", "Mounted Rifles", "Greys", "Bays"},
};

typedef struct ArmyDraft {
    Sketch *sketch;
    Role role;
    int raised[ARMS];
    int arrivals;
    int irregulars; /* how many more of its foot and horse will be of the lighter kind */
    uint8_t name_order[UNIT_NAMES];
    int hidden_count;
    const char *hidden[MOST_HIDDEN]; /* the troops that stand under blinds */
} ArmyDraft;

static Arm arm_of(char letter)
{
    static const char letters[ARMS] = {'F', 'H', 'G', 'M', 'C'};
    Arm arm = ARM_FOOT;
    while (letters[arm] != letter)
        arm++;
    return arm;
}

/* Whether the next gun is the heavy one that a walled town has. */
static bool is_fortress_gun(const ArmyDraft *army)
{
    return army->raised[ARM_GUN] == 0 && army->sketch->mission == MISSION_ASSAULT &&
           army->role == ROLE_DEFENDER;
}

static const char *choose_troop(ArmyDraft *army, Arm arm)
{
    const Sketch *sketch = army->sketch;
    if (arm == ARM_MAXIM || arm == ARM_COMMAND)
        return arm == ARM_MAXIM ? "maxim" : "command";
    if (arm == ARM_GUN) {
        bool first = army->raised[ARM_GUN] == 0;
        if (is_fortress_gun(army))
            return "position-gun";
        return first && sketch->scale != SCALE_SMALL && sketch->mission != MISSION_RAID ? "field-gun"
                                                                                        : "light-gun";
    }
    if (army->irregulars-- > 0)
        return arm == ARM_FOOT ? "native-infantry" : "native-cavalry";
    return arm == ARM_FOOT ? "infantry" : "cavalry";
}

static void write_name(ArmyDraft *army, Arm arm)
{
    Text *out = army->sketch->out;
    const Nation *nation = &army->sketch->nations[army->role];
    int number = army->raised[arm]++;
    if (arm == ARM_COMMAND)
        text_printf(out, " %s\n", nation->commander);
    else if (arm == ARM_MAXIM)
        text_printf(out, " %s Maxim\n", nation->name);
    else if (arm == ARM_GUN)
        text_printf(out, " %s %c Battery\n", nation->name, 'A' + number);
    else
        text_printf(out, " %s %s\n", nation->name, unit_names[arm][army->name_order[number % UNIT_NAMES]]);
}

/* The rows where a role may start. They never meet, so no piece starts in contact. */
static bool in_own_ground(const ArmyDraft *army, Spot spot)
{
    const Sketch *sketch = army->sketch;
    if (army->role == ROLE_ATTACKER)
        return spot.y < 2;
    if (sketch->mission == MISSION_MEETING)
        return spot.y >= sketch->height - 2;
    return spot.y >= sketch->height / 2 + (sketch->mission != MISSION_RAID);
}

/* It prefers the same row, and a square among houses. */
static Spot nearest_free(ArmyDraft *army, Spot wanted)
{
    Sketch *sketch = army->sketch;
    Spot best = wanted;
    int least = INT_MAX;
    for (int i = 0; i < sketch->width * sketch->height; i++) {
        Spot spot = {i / sketch->height, i % sketch->height};
        const Plot *plot = sketch_plot(sketch, spot);
        int distance = 2 * abs(spot.x - wanted.x) + 3 * abs(spot.y - wanted.y) + (plot->town ? 0 : 2);
        if (distance < least && in_own_ground(army, spot) && !plot->manned && !plot->river && !plot->lake) {
            least = distance;
            best = spot;
        }
    }
    return best;
}

/* 0, 1, -1, 2, -2 and so on. */
static int outward(int number)
{
    return number % 2 ? (number + 1) / 2 : -number / 2;
}

/* Foot in the centre, horse on the wings, guns where the foot do not mask them, and the general behind. */
static Spot place_in_line(const ArmyDraft *army, Arm arm)
{
    const Sketch *sketch = army->sketch;
    int number = army->raised[arm];
    int wing = number % 2 ? 1 : -1;
    Spot spot = {outward(number), 1};
    if (arm == ARM_HORSE && sketch->mission != MISSION_RAID)
        spot.x = wing * (sketch->width / 2 - 1);
    else if (arm == ARM_GUN)
        spot.x = -wing * (2 + (int)sketch->scale);
    else if (arm == ARM_COMMAND || arm == ARM_MAXIM)
        spot.y = 0;
    if (army->role == ROLE_DEFENDER)
        return (Spot){sketch->sites[0].spot.x - spot.x, sketch->height - 1 - spot.y};
    return (Spot){sketch->sites[0].spot.x + spot.x, spot.y};
}

/* The foot share out the objectives, a gun goes to the third, and the rest wait behind the chief town. */
static Spot place_in_defence(const ArmyDraft *army, Arm arm)
{
    const KeyPlace *sites = army->sketch->sites;
    int number = army->raised[arm];
    if (arm == ARM_FOOT)
        return sites[number % SKETCH_SITES].spot;
    if (arm == ARM_GUN)
        return sites[is_fortress_gun(army) ? 0 : SKETCH_SITES - 1].spot;
    return spot_plus(sites[0].spot, (Spot){0, arm == ARM_MAXIM ? 0 : 2});
}

static void write_facing(const ArmyDraft *army)
{
    text_add(army->sketch->out, sketch_side(army->sketch, army->role) == RED ? " north\n" : " south\n");
}

static void add_blind(ArmyDraft *army, Spot spot)
{
    const char *side = side_word(sketch_side(army->sketch, army->role));
    sketch_plot(army->sketch, spot)->manned = true;
    text_printf(army->sketch->out, "piece %s %s-blind", side, side);
    sketch_write_spot(army->sketch, " ", spot);
    write_facing(army);
}

/* A blind holds no objective, so the foot in the chief town stay in view. */
static bool is_hidden(const ArmyDraft *army, Arm arm, bool in_line)
{
    return army->sketch->devices[DEVICE_BLINDS] && arm != ARM_COMMAND && arm != ARM_GUN &&
           army->hidden_count < 2 + (int)army->sketch->scale &&
           (in_line || arm != ARM_FOOT || army->raised[arm] > 0);
}

static void add_piece(ArmyDraft *army, Arm arm)
{
    Sketch *sketch = army->sketch;
    bool in_line = army->role == ROLE_ATTACKER || sketch->mission == MISSION_MEETING;
    Spot spot = nearest_free(army, in_line ? place_in_line(army, arm) : place_in_defence(army, arm));
    if (is_hidden(army, arm, in_line)) {
        army->hidden[army->hidden_count++] = choose_troop(army, arm);
        army->raised[arm]++;
        add_blind(army, spot);
        return;
    }
    sketch_plot(sketch, spot)->manned = true;
    text_printf(sketch->out, "piece %s %s", side_word(sketch_side(sketch, army->role)),
                choose_troop(army, arm));
    sketch_write_spot(sketch, " ", spot);
    write_facing(army);
    sketch_write_spot(sketch, "name ", spot);
    write_name(army, arm);
}

/* The defender's help comes in behind the chief town, two pieces a sequence. */
static void add_arrival(ArmyDraft *army, Arm arm)
{
    enum { FIRST_SEQUENCE = 3, ENTRIES = 5 };
    Sketch *sketch = army->sketch;
    const char *side = side_word(sketch_side(sketch, army->role));
    if (sketch->devices[DEVICE_COLUMNS]) {
        text_printf(sketch->out, "column help %s %s\n", side, choose_troop(army, arm));
    } else {
        text_printf(sketch->out, "arrive %d %s %s", FIRST_SEQUENCE + army->arrivals / 2, side,
                    choose_troop(army, arm));
        for (int i = 0; i < ENTRIES; i++)
            sketch_write_spot(sketch, " ", (Spot){sketch->sites[0].spot.x + outward(i), sketch->height - 1});
        write_facing(army);
    }
    text_printf(sketch->out, "name-arrival %s %d", side, ++army->arrivals);
    write_name(army, arm);
}

static int count_latecomers(const Sketch *sketch, Role role, int strength)
{
    if (role == ROLE_ATTACKER)
        return 0;
    if (sketch->mission == MISSION_RAID)
        return strength * 2 / 5;
    return sketch->mission == MISSION_CROSSING ? strength / 4 : 0;
}

static void raise_army(Sketch *sketch, Role role, bool irregular)
{
    ArmyDraft army = {.sketch = sketch, .role = role};
    draw_order(sketch->rng, army.name_order, UNIT_NAMES);
    int strength = strengths[sketch->mission][sketch->scale][role];
    const char *list = field_army;
    if (sketch->mission == MISSION_RAID && role == ROLE_ATTACKER)
        list = raiders;
    else if (sketch->mission != MISSION_MEETING && role == ROLE_DEFENDER)
        list = garrison;
    /* Several pieces of power 4 in place of 5 are paid for with one piece more. */
    if (irregular) {
        army.irregulars = 5;
        strength++;
    }
    int present = strength - count_latecomers(sketch, role, strength);
    text_add_char(sketch->out, '\n');
    for (int i = 0; i < strength; i++)
        (i < present ? add_piece : add_arrival)(&army, arm_of(list[i]));
    if (army.arrivals && sketch->devices[DEVICE_COLUMNS])
        sketch_write_column(sketch);
    if (!army.hidden_count)
        return;
    /* One more marker, which is nothing, on a wing. */
    int wing = draw_chance(&sketch->luck, 50) ? 1 : sketch->width - 2;
    add_blind(&army, nearest_free(&army, (Spot){wing, role == ROLE_ATTACKER ? 1 : sketch->height - 3}));
    sketch_write_blind(sketch, role, army.hidden, army.hidden_count);
}

void sketch_armies(Sketch *sketch)
{
    bool irregular = draw_chance(sketch->rng, 60);
    int lighter = draw_between(sketch->rng, RED, BLUE);
    for (int side = RED; side <= BLUE; side++)
        raise_army(sketch, side == sketch->attacker ? ROLE_ATTACKER : ROLE_DEFENDER,
                   irregular && side == lighter);
}
