/* How a war's map looks, as JSON. web/src/games/marnon/map/atlas.ts gives its shape. */
#include "games/marnon/notation/drawing.h"
#include "games/marnon/show/show.h"

static void put_point(Json *json, const char *key, MapPoint point)
{
    put_array(json, key);
    put_int(json, NULL, point.x);
    put_int(json, NULL, point.y);
    put_close(json);
}

static void put_optional(Json *json, const char *key, OptionalPoint point)
{
    if (point.given)
        put_point(json, key, point.at);
    else
        put_string(json, key, NULL);
}

static void put_points(Json *json, const PointRun *run)
{
    for (int i = 0; i < run->count; i++)
        put_point(json, NULL, run->points[i]);
}

static void put_places(Json *json, const Setup *setup, const Drawing *drawing)
{
    put_array(json, "places");
    for (int area = 0; area < setup->area_count; area++) {
        if (!drawing->at[area])
            continue;
        put_object(json, NULL);
        put_string(json, "id", setup->areas[area].id);
        put_array(json, "points");
        put_points(json, drawing->at[area]);
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

static void put_waters(Json *json, const Drawing *drawing)
{
    put_array(json, "sea");
    for (const PointRun *run = drawing->sea.first; run; run = run->next)
        put_points(json, run);
    put_close(json);
    put_array(json, "streams");
    for (const PointRun *run = drawing->streams.first; run; run = run->next) {
        put_array(json, NULL);
        put_points(json, run);
        put_close(json);
    }
    put_close(json);
}

static void put_bridges(Json *json, const Setup *setup)
{
    put_array(json, "bridged");
    for (int from = 0; from < setup->area_count; from++)
        for (int to = from + 1; to < setup->area_count; to++) {
            if (!area_bridged(&setup->areas[from], to))
                continue;
            put_array(json, NULL);
            put_string(json, NULL, setup->areas[from].id);
            put_string(json, NULL, setup->areas[to].id);
            put_close(json);
        }
    put_close(json);
}

static void put_labels(Json *json, const Drawing *drawing)
{
    put_array(json, "labels");
    for (int i = 0; i < drawing->label_count; i++) {
        const MapLabel *label = &drawing->labels[i];
        put_object(json, NULL);
        put_string(json, "kind", drawing_label_words[label->kind]);
        put_point(json, "at", label->at);
        put_int(json, "angle", label->angle);
        put_string(json, "text", label->text);
        put_close(json);
    }
    put_close(json);
}

static void put_picture(const Picture *picture, Json *json)
{
    if (!picture->type || !picture->width) {
        put_string(json, "picture", NULL);
        return;
    }
    put_object(json, "picture");
    put_string(json, "type", picture->type);
    put_int(json, "width", picture->width);
    put_int(json, "height", picture->height);
    put_close(json);
}

void marnon_put_drawing(const Scenario *scenario, Json *json)
{
    const Setup *setup = setup_of(scenario);
    const Drawing *drawing = setup->drawing;
    put_object(json, "atlas");
    put_places(json, setup, drawing);
    put_waters(json, drawing);
    put_bridges(json, setup);
    put_labels(json, drawing);
    put_optional(json, "sheet", drawing->sheet);
    put_string(json, "surround", drawing_surround_words[drawing->surround]);
    put_optional(json, "compass", drawing->compass);
    put_optional(json, "cartouche", drawing->cartouche);
    put_picture(&drawing->picture, json);
    put_close(json);
}
