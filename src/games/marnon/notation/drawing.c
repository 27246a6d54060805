#include "games/marnon/notation/drawing.h"

#include <string.h>

#include "games/marnon/rules/setup.h"

enum { LONGEST_NAME = 60, MOST_ANGLE = 359 };

/* Points in the order written. Areas have one each; the sea and the streams are lists of them. */
typedef struct Run {
    struct Run *next;
    int count;
    Point points[];
} Run;

typedef struct Runs {
    Run *first, *last;
} Runs;

typedef struct Label {
    int kind, angle;
    Point at;
    const char *text;
} Label;

typedef struct Place {
    const char *name;
    const Run *at;
    uint8_t bridged[(MOST_AREAS + 7) / 8]; /* a bit for each other area */
} Place;

typedef struct Spot {
    bool given;
    Point at;
} Spot;

typedef struct Drawing {
    Place places[MOST_AREAS];
    Runs sea, streams;
    Label labels[ATLAS_MOST_LABELS];
    int label_count, point_count, surround;
    Spot sheet, compass, cartouche;
} Drawing;

static const char *const label_words[] = {"sea", "river", "land", "hills"};
static const char *const surround_words[] = {"sea", "land"};

/* Made on first use. NULL if memory has run out. */
static Drawing *drawing_of(Scenario *scenario, Error *error)
{
    Atlas *atlas = &((Setup *)scenario)->atlas;
    if (!atlas->drawing)
        atlas->drawing = scenario_allocate(scenario, sizeof *atlas->drawing);
    if (!atlas->drawing)
        error_set(error, NO_MEMORY);
    return atlas->drawing;
}

static bool read_point(Words *words, Point *point, Error *error)
{
    return read_number(words, "the distance east", 0, ATLAS_EXTENT, &point->x, error) &&
           read_number(words, "the distance south", 0, ATLAS_EXTENT, &point->y, error);
}

static int count_words(Words words)
{
    int count = 0;
    words.echo = NULL;
    for (Word word; words_left(&words) && read_word(&words, "a word", &word, NULL);)
        count++;
    return count;
}

/* Reads at least `least` points, to the end of the line. NULL if they are refused. */
static Run *read_run(Scenario *scenario, Drawing *drawing, Words *words, int least, Error *error)
{
    int written = (count_words(*words) + 1) / 2;
    int count = written > least ? written : least;
    if (drawing->point_count + count > ATLAS_MOST_POINTS) {
        error_set(error, "a map can have at most %d points in its 'at', 'sea' and 'stream' statements",
                  ATLAS_MOST_POINTS);
        return NULL;
    }
    Run *run = scenario_allocate(scenario, sizeof *run + (size_t)count * sizeof(Point));
    if (!run) {
        error_set(error, NO_MEMORY);
        return NULL;
    }
    for (; run->count < count; run->count++)
        if (!read_point(words, &run->points[run->count], error))
            return NULL;
    drawing->point_count += count;
    return run;
}

static bool append_run(Runs *runs, Run *run)
{
    if (!run)
        return false;
    *(runs->last ? &runs->last->next : &runs->first) = run;
    runs->last = run;
    return true;
}

static bool read_lettering(Scenario *scenario, Words *words, const char *what, const char **kept,
                           Error *error)
{
    Word text;
    if (!read_text(words, what, &text, error))
        return false;
    const char *copy = scenario_keep(scenario, text);
    if (text_width(copy) > LONGEST_NAME)
        return refuse(error, "%s can have at most %d letters", what, LONGEST_NAME);
    *kept = copy;
    return true;
}

static bool read_spot(Words *words, Spot *spot, Error *error)
{
    Point at;
    if (!read_point(words, &at, error))
        return false;
    *spot = (Spot){true, at};
    return true;
}

bool atlas_read_name(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    int area;
    return drawing && marnon_read_area(setup_of(scenario), words, &area, error) &&
           read_lettering(scenario, words, "the area's name", &drawing->places[area].name, error);
}

bool atlas_read_at(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    int area;
    if (!drawing || !marnon_read_area(setup_of(scenario), words, &area, error))
        return false;
    const Run *run = read_run(scenario, drawing, words, 1, error);
    if (run)
        drawing->places[area].at = run;
    return run != NULL;
}

bool atlas_read_sea(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    return drawing && append_run(&drawing->sea, read_run(scenario, drawing, words, 1, error));
}

bool atlas_read_stream(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    return drawing && append_run(&drawing->streams, read_run(scenario, drawing, words, 2, error));
}

static void mark_bridged(Drawing *drawing, int from, int to)
{
    drawing->places[from].bridged[to / 8] |= (uint8_t)(1U << (to % 8));
}

bool atlas_read_bridged(Scenario *scenario, Words *words, Error *error)
{
    const Setup *setup = setup_of(scenario);
    Drawing *drawing = drawing_of(scenario, error);
    int from;
    if (!drawing || !marnon_read_area(setup, words, &from, error))
        return false;
    do {
        int to;
        if (!marnon_read_area(setup, words, &to, error))
            return false;
        const Border *border = area_border(&setup->areas[from], to);
        if (!border || border->river != NO_RIVER)
            return refuse(error, "a standing bridge can be crossed, so it needs 'link %s %s'%s",
                          setup->areas[from].id, setup->areas[to].id, border ? " in place of 'river'" : "");
        mark_bridged(drawing, from, to);
        mark_bridged(drawing, to, from);
    } while (words_left(words));
    return true;
}

bool atlas_read_label(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    if (!drawing)
        return false;
    if (drawing->label_count == ATLAS_MOST_LABELS)
        return refuse(error, "a map can have at most %d labels", ATLAS_MOST_LABELS);
    Label label;
    if (!read_choice(words, "the kind of label", label_words, COUNT_OF(label_words), &label.kind, error) ||
        !read_point(words, &label.at, error) ||
        !read_number(words, "the label's angle", 0, MOST_ANGLE, &label.angle, error) ||
        !read_lettering(scenario, words, "the label's text", &label.text, error))
        return false;
    drawing->labels[drawing->label_count++] = label;
    return true;
}

bool atlas_read_sheet(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    Point size;
    if (!drawing || !read_number(words, "the sheet's width", 1, ATLAS_EXTENT, &size.x, error) ||
        !read_number(words, "the sheet's height", 1, ATLAS_EXTENT, &size.y, error))
        return false;
    drawing->sheet = (Spot){true, size};
    return true;
}

bool atlas_read_surround(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    return drawing && read_choice(words, "what lies around the map", surround_words, COUNT_OF(surround_words),
                                  &drawing->surround, error);
}

bool atlas_read_compass(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    return drawing && read_spot(words, &drawing->compass, error);
}

bool atlas_read_cartouche(Scenario *scenario, Words *words, Error *error)
{
    Drawing *drawing = drawing_of(scenario, error);
    return drawing && read_spot(words, &drawing->cartouche, error);
}

/* An ID is plain ASCII in lower case. */
static const char *name_from_id(Scenario *scenario, const char *id)
{
    size_t length = strlen(id);
    char *name = scenario_allocate(scenario, length + 1);
    if (!name)
        return id;
    for (size_t i = 0; i < length; i++) {
        bool starts_word = i == 0 || id[i - 1] == '-';
        name[i] = id[i];
        if (id[i] == '-' && i + 1 < length)
            name[i] = ' ';
        else if (starts_word && id[i] >= 'a' && id[i] <= 'z')
            name[i] = (char)(id[i] - 'a' + 'A');
    }
    return name;
}

void atlas_finish(Scenario *scenario)
{
    const Setup *setup = setup_of(scenario);
    Drawing *drawing = drawing_of(scenario, NULL);
    for (int area = 0; drawing && area < setup->area_count; area++)
        if (!drawing->places[area].name)
            drawing->places[area].name = name_from_id(scenario, setup->areas[area].id);
}

const char *atlas_name(const Atlas *atlas, int area)
{
    return atlas->drawing ? atlas->drawing->places[area].name : "";
}

bool atlas_position(const Atlas *atlas, int area, Point *point)
{
    const Run *run = atlas->drawing ? atlas->drawing->places[area].at : NULL;
    if (run)
        *point = run->points[0];
    return run != NULL;
}

bool atlas_bridged(const Atlas *atlas, int a, int b)
{
    return atlas->drawing && (atlas->drawing->places[a].bridged[b / 8] >> (b % 8) & 1);
}

static void put_point(Json *json, const char *key, Point point)
{
    put_array(json, key);
    put_int(json, NULL, point.x);
    put_int(json, NULL, point.y);
    put_close(json);
}

static void put_spot(Json *json, const char *key, Spot spot)
{
    if (spot.given)
        put_point(json, key, spot.at);
    else
        put_string(json, key, NULL);
}

static void put_points(Json *json, const Run *run)
{
    for (int i = 0; i < run->count; i++)
        put_point(json, NULL, run->points[i]);
}

static void put_places(Json *json, const Setup *setup, const Drawing *drawing)
{
    put_array(json, "places");
    for (int area = 0; area < setup->area_count; area++) {
        if (!drawing->places[area].at)
            continue;
        put_object(json, NULL);
        put_string(json, "id", setup->areas[area].id);
        put_array(json, "points");
        put_points(json, drawing->places[area].at);
        put_close(json);
        put_close(json);
    }
    put_close(json);
}

static void put_waters(Json *json, const Drawing *drawing)
{
    put_array(json, "sea");
    for (const Run *run = drawing->sea.first; run; run = run->next)
        put_points(json, run);
    put_close(json);
    put_array(json, "streams");
    for (const Run *run = drawing->streams.first; run; run = run->next) {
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
            if (!atlas_bridged(&setup->atlas, from, to))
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
        const Label *label = &drawing->labels[i];
        put_object(json, NULL);
        put_string(json, "kind", label_words[label->kind]);
        put_point(json, "at", label->at);
        put_int(json, "angle", label->angle);
        put_string(json, "text", label->text);
        put_close(json);
    }
    put_close(json);
}

void atlas_describe(const Scenario *scenario, Json *json)
{
    const Setup *setup = setup_of(scenario);
    const Drawing *drawing = setup->atlas.drawing;
    if (!drawing)
        return;
    put_object(json, "atlas");
    put_places(json, setup, drawing);
    put_waters(json, drawing);
    put_bridges(json, setup);
    put_labels(json, drawing);
    put_spot(json, "sheet", drawing->sheet);
    put_string(json, "surround", surround_words[drawing->surround]);
    put_spot(json, "compass", drawing->compass);
    put_spot(json, "cartouche", drawing->cartouche);
    atlas_describe_picture(&setup->atlas.picture, json);
    put_close(json);
}
