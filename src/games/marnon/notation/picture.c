#include "games/marnon/notation/atlas_picture.h"

#include <string.h>

#include "games/marnon/rules/setup.h"

static const char base64_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

/* Rasters only: an SVG or an address could make a browser run or fetch something. */
static const char *type_of(Word start)
{
    static const struct {
        const char *signature, *type;
    } rasters[] = {{"iVBORw0KGg", "image/png"}, {"/9j/", "image/jpeg"}, {"UklGR", "image/webp"}};
    for (int i = 0; i < COUNT_OF(rasters); i++) {
        size_t length = strlen(rasters[i].signature);
        if ((size_t)start.length >= length && memcmp(start.text, rasters[i].signature, length) == 0)
            return rasters[i].type;
    }
    return NULL;
}

static Picture *picture_of(Scenario *scenario)
{
    return &((Setup *)scenario)->atlas.picture;
}

bool atlas_read_picture(Scenario *scenario, Words *words, Error *error)
{
    int width = 0;
    int height = 0;
    if (!read_number(words, "the picture's width", 1, ATLAS_EXTENT, &width, error) ||
        !read_number(words, "the picture's height", 1, ATLAS_EXTENT, &height, error))
        return false;
    picture_of(scenario)->width = width;
    picture_of(scenario)->height = height;
    return true;
}

bool atlas_read_picture_data(Scenario *scenario, Words *words, Error *error)
{
    Picture *picture = picture_of(scenario);
    do {
        Word word;
        if (!read_name(words, "the picture, in base64", &word, error))
            return false;
        if (strspn(word.text, base64_letters) < (size_t)word.length)
            return refuse(error, "a picture is written in base64, and '%.*s' is not", WORD(word));
        if (picture->letters == 0)
            picture->type = type_of(word);
        picture->letters += picture->letters <= PICTURE_MOST_LETTERS ? word.length : 0;
        if (picture->letters == word.length && !picture->type)
            return refuse(error, "a picture must be a PNG, a JPEG or a WebP");
        if (picture->letters > PICTURE_MOST_LETTERS)
            return refuse(error, "a picture can have at most %d letters of base64", PICTURE_MOST_LETTERS);
    } while (words_left(words));
    return true;
}

void atlas_describe_picture(const Picture *picture, Json *json)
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
