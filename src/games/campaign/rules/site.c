/* Finds where the forces can form up. Rulebook: "Your own battlefields". */
#include "games/campaign/rules/site.h"

FieldOffset site_extent(const FieldSite *site, FieldEdge approach)
{
    bool sideways = approach == FROM_WEST || approach == FROM_EAST;
    return sideways ? (FieldOffset){site->height, site->width} : (FieldOffset){site->width, site->height};
}

FieldSquare site_square(const FieldSite *site, FieldEdge approach, FieldOffset bearing)
{
    int east = site->width - 1, north = site->height - 1;
    const FieldSquare squares[] = {
        [FROM_SOUTH] = {bearing.across, bearing.depth},
        [FROM_WEST] = {bearing.depth, north - bearing.across},
        [FROM_NORTH] = {east - bearing.across, north - bearing.depth},
        [FROM_EAST] = {east - bearing.depth, bearing.across},
    };
    return squares[approach];
}

FieldOffset site_key(const FieldSite *site, FieldEdge approach)
{
    int x = site->key.x, y = site->key.y, east = site->width - 1 - x, north = site->height - 1 - y;
    const FieldOffset bearings[] = {[FROM_SOUTH] = {x, y},
                                    [FROM_WEST] = {north, x},
                                    [FROM_NORTH] = {east, north},
                                    [FROM_EAST] = {y, east}};
    return bearings[approach];
}

int site_front(const FieldSite *site, FieldEdge approach)
{
    int front = site_key(site, approach).depth - 1;
    return front > NEAREST_FRONT ? front : NEAREST_FRONT;
}

static int room_in_rows(const FieldSite *site, FieldEdge approach, int first, int end)
{
    int room = 0;
    for (int depth = first; depth < end; depth++) {
        for (int across = 0; across < site_extent(site, approach).across; across++) {
            FieldSquare square = site_square(site, approach, (FieldOffset){across, depth});
            room += site->open[square.x][square.y];
        }
    }
    return room;
}

bool site_has_room(const FieldSite *site, FieldEdge approach)
{
    return site_key(site, approach).depth >= NEAREST_FRONT &&
           room_in_rows(site, approach, 0, ATTACKERS_ROWS) >= MOST_ATTACKING_TRAYS &&
           room_in_rows(site, approach, site_front(site, approach), site_extent(site, approach).depth) >=
               MOST_DEFENDING_TRAYS;
}

FieldEdge site_approach(const FieldSite *site, FieldEdge wanted)
{
    static const unsigned turns[FIELD_EDGES] = {0, 1, 3, 2};
    for (int i = 0; i < FIELD_EDGES; i++) {
        FieldEdge edge = (FieldEdge)((wanted + turns[i]) % FIELD_EDGES);
        if (site_has_room(site, edge))
            return edge;
    }
    return FIELD_EDGES;
}
