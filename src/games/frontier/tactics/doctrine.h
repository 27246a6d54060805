/* The numbers by which the veteran weighs one thing against another. Values are in points of score. */
#ifndef FRONTIER_DOCTRINE_H
#define FRONTIER_DOCTRINE_H

/* Only floats, so that a tuner can treat it as an array. */
typedef struct Doctrine {
    /* What a piece is worth beyond its points, for what it may yet do. */
    float horizon; /* the sequences left at which half of that counts */
    float body, muscle, gun, gun_range;
    float objective_stake;       /* how far the objectives' points raise the worth of every piece */
    float attrition, last_stand; /* for the nearness of its side to breaking */
    float cargo;                 /* the share of an exit's points that it carries with it */

    /* How much dearer the enemy's pieces look to a side that is behind, and how soon it feels behind. */
    float daring, late_daring, base_daring, lead_scale;

    /* An objective's prize, for each of its points. */
    float seize, claim, guard, guard_close;
    /* The share of the prize for standing in it, and for killing the enemy that does. */
    float occupy, occupy_late, dislodge, dislodge_late, storm;

    /* Choosing an errand, and how hard it pulls. */
    float escorts, stormers, crowding, remoteness, gun_errand, exit_prize;
    float march, hurry, in_time;
    float hunt, hunt_prey, hunt_need, gun_hunt, standoff;
    float leave, stay_to_fight;

    /* Battle: the friends that may yet join it, and the enemy's attack in reply. */
    float support, danger_first, danger_second, danger_gang, exposure, screen;
    float height, cover_friend;

    /* Gunfire, given and taken. */
    float shot_first, shot_second, shot_soon, shelled_first, shelled_second, bunched;
} Doctrine;

extern const Doctrine frontier_doctrine;

#endif
