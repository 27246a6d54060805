/* Gathers each picture's lines, and checks its kind and size. */
#include "core/army/images.h"

#include <string.h>

enum { MOST_IMAGES = 100, LONGEST_IMAGE_NAME = 64, MOST_LETTERS_IN_ALL = 2000000 };

static const struct {
    const char *what;
    int pixels, letters;
} limits[] = {
    [IMAGE_EMBLEM] = {"a flag or a figure", 256, 40000}, [IMAGE_PHOTOGRAPH] = {"a photograph", 1600, 200000}};

struct Image {
    const char *name, *type;
    char *letters; /* ends in NUL */
    int length, room;
    unsigned uses; /* a bit for each ImageUse */
    bool refused;  /* its other lines need not be refused too */
};

typedef struct Album {
    int count, letters;
    Image images[MOST_IMAGES];
} Album;

static const char base64_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

/* Rasters only: an SVG or an address could make a browser run or fetch something. */
const char *image_type(Word start)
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

bool read_base64(Words *words, Word *word, Error *error)
{
    if (!read_name(words, "the picture, in base64", word, error))
        return false;
    return strspn(word->text, base64_letters) >= (size_t)word->length ||
           refuse(error, "a picture is written in base64, and '%.*s' is not", WORD(*word));
}

/* ---- Gathering ---- */

static Image *find_image(Album *album, Word name)
{
    for (int i = 0; album && i < album->count; i++)
        if (word_is(name, album->images[i].name))
            return &album->images[i];
    return NULL;
}

static bool append(Scenario *scenario, Image *image, Word word, Error *error)
{
    int length = image->length + word.length, most = limits[IMAGE_PHOTOGRAPH].letters;
    if (!image->type && !(image->type = image_type(word)))
        return refuse(error, "a picture must be a PNG, a JPEG or a WebP");
    if (length > most)
        return refuse(error, "a picture can have at most %d letters of base64", most);
    if (scenario->album->letters + word.length > MOST_LETTERS_IN_ALL)
        return refuse(error, "a game's pictures can have at most %d letters of base64 in all",
                      MOST_LETTERS_IN_ALL);
    if (length >= image->room) {
        char *larger = scenario_allocate(scenario, 2 * (size_t)length);
        if (!larger)
            return refuse(error, NO_MEMORY);
        if (image->letters)
            memcpy(larger, image->letters, (size_t)image->length);
        image->letters = larger;
        image->room = 2 * length;
    }
    memcpy(image->letters + image->length, word.text, (size_t)word.length);
    image->length = length;
    scenario->album->letters += word.length;
    return true;
}

static Image *open_image(Scenario *scenario, Word name, Error *error)
{
    if (!scenario->album)
        scenario->album = scenario_allocate(scenario, sizeof(Album));
    Album *album = scenario->album;
    Image *image = find_image(album, name);
    if (image)
        return image;
    if (!album)
        error_set(error, NO_MEMORY);
    else if (name.length > LONGEST_IMAGE_NAME)
        error_set(error, "a picture's name may be at most %d bytes long", LONGEST_IMAGE_NAME);
    else if (album->count == MOST_IMAGES)
        error_set(error, "a game may have at most %d pictures", MOST_IMAGES);
    else {
        image = &album->images[album->count++];
        image->name = scenario_keep(scenario, name);
    }
    return image;
}

bool image_read_data(Scenario *scenario, Words *words, Error *error)
{
    Word name, word;
    if (!read_word(words, "the picture's name", &name, error))
        return false;
    Image *image = open_image(scenario, name, error);
    if (!image)
        return false;
    if (image->refused)
        return read_text(words, "the picture, in base64", &word, error);
    do
        image->refused = !read_base64(words, &word, error) || !append(scenario, image, word, error);
    while (!image->refused && words_left(words));
    return !image->refused;
}

/* ---- Measuring ---- */

/* 0 past the end. */
static int byte_at(const Image *image, int at)
{
    int first = at / 3 * 4 + at % 3;
    if (first + 1 >= image->length)
        return 0;
    int high = (int)(strchr(base64_letters, image->letters[first]) - base64_letters) % 64;
    int low = (int)(strchr(base64_letters, image->letters[first + 1]) - base64_letters) % 64;
    return (high << 6 | low) >> (4 - 2 * (at % 3)) & 0xff;
}

static int64_t big_endian(const Image *image, int at, int bytes)
{
    int64_t value = 0;
    for (int i = 0; i < bytes; i++)
        value = value << 8 | byte_at(image, at + i);
    return value;
}

static int64_t little_endian(const Image *image, int at, int bytes)
{
    int64_t value = 0;
    for (int i = bytes - 1; i >= 0; i--)
        value = value << 8 | byte_at(image, at + i);
    return value;
}

/* 0 by 0 if it cannot be told. */
typedef struct Pixels {
    int64_t width, height;
} Pixels;

/* Passes over segments up to the start of the frame: C0 to CF, less three that are tables. */
static Pixels measure_jpeg(const Image *image)
{
    enum { MARK = 0xff };
    for (int at = 2; byte_at(image, at) == MARK;) {
        int kind = byte_at(image, at + 1);
        if (kind >> 4 == 0xc && kind != 0xc4 && kind != 0xc8 && kind != 0xcc)
            return (Pixels){big_endian(image, at + 7, 2), big_endian(image, at + 5, 2)};
        at += kind == MARK ? 1 : 2 + (int)big_endian(image, at + 2, 2);
    }
    return (Pixels){0, 0};
}

/* The first chunk is "VP8 ", "VP8L" or "VP8X". */
static Pixels measure_webp(const Image *image)
{
    enum { BITS = 14, MASK = (1 << BITS) - 1 };
    int64_t lossless = little_endian(image, 21, 4);
    switch (byte_at(image, 15)) {
    case ' ':
        return (Pixels){little_endian(image, 26, 2) & MASK, little_endian(image, 28, 2) & MASK};
    case 'L':
        return (Pixels){(lossless & MASK) + 1, (lossless >> BITS & MASK) + 1};
    case 'X':
        return (Pixels){little_endian(image, 24, 3) + 1, little_endian(image, 27, 3) + 1};
    default:
        return (Pixels){0, 0};
    }
}

static Pixels measure(const Image *image)
{
    if (strcmp(image->type, "image/png") == 0)
        return (Pixels){big_endian(image, 16, 4), big_endian(image, 20, 4)};
    return strcmp(image->type, "image/jpeg") == 0 ? measure_jpeg(image) : measure_webp(image);
}

static bool check_image(const Image *image, ImageUse use, Error *error)
{
    Pixels size = measure(image);
    if (!size.width || !size.height || image->length % 4)
        return refuse(error, "the picture '%s' is damaged or cut short", image->name);
    if (size.width > limits[use].pixels || size.height > limits[use].pixels)
        return refuse(error, "the picture '%s' is %lld by %lld pixels, and %s can have at most %d each way",
                      image->name, (long long)size.width, (long long)size.height, limits[use].what,
                      limits[use].pixels);
    if (image->length > limits[use].letters)
        return refuse(error, "the picture '%s' has %d letters of base64, and %s can have at most %d",
                      image->name, image->length, limits[use].what, limits[use].letters);
    return true;
}

bool image_read_use(Scenario *scenario, Words *words, ImageUse use, const Image **image, Error *error)
{
    Word name;
    if (!read_word(words, "the picture's name", &name, error))
        return false;
    Album *album = scenario_first(scenario)->album;
    Image *found = find_image(album, name);
    /* With no pictures at all, they were left out on purpose. */
    if (!found && album)
        warning(scenario->problems, words->line, "no 'image' is named '%.*s', so this is drawn without it",
                WORD(name));
    if (found)
        found->uses |= 1U << use;
    *image = found && !found->refused ? found : NULL;
    return !*image || check_image(found, use, error);
}

bool image_is_photograph(const Scenario *scenario, Word name)
{
    const Image *image = find_image(scenario->album, name);
    return image && image->uses == 1U << IMAGE_PHOTOGRAPH;
}

void put_image(Json *json, const char *key, const Image *image)
{
    if (image)
        put_format(json, key, "data:%s;base64,%s", image->type, image->letters);
    else
        put_string(json, key, NULL);
}
