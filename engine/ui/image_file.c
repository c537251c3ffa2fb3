#include "ui/image_file.h"

#include "base/c_strings.h"
#include "base/text_encoding.h"
#include "faro/system.h"
#include "ui/files.h"
#include "ui/pixels.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SVG_MEGABYTES 8
#define SPACES " \t\r\n"

static float big_endian(const char *bytes, int count) {
    uint32_t number = 0;
    for (int i = 0; i < count; i++) {
        number = number << 8U | (unsigned char)bytes[i];
    }
    return (float)number;
}

static faro_ui_point png_size(const image_file *file) {
    if (file->size < 24) {
        return (faro_ui_point){0};
    }
    return (faro_ui_point){big_endian(file->bytes + 16, 4), big_endian(file->bytes + 20, 4)};
}

static bool is_jpeg(const image_file *file) {
    return strncmp(file->bytes, "\xff\xd8", 2) == 0;
}

/* Steps through the segments to the one that starts the frame. */
static faro_ui_point jpeg_size(const image_file *file) {
    for (size_t at = 2; at + 9 <= file->size;) {
        const char *segment = file->bytes + at;
        unsigned marker = (unsigned char)segment[1];
        if (segment[0] != '\xff' || marker == 0xff || marker == 0) {
            at++;
        } else if (marker >> 4U == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            return (faro_ui_point){big_endian(segment + 7, 2), big_endian(segment + 5, 2)};
        } else {
            bool has_length = marker != 1 && (marker < 0xd0 || marker > 0xd9);
            at += 2 + (has_length ? (size_t)big_endian(segment + 2, 2) : 0);
        }
    }
    return (faro_ui_point){0};
}

static const char *svg_tag(const char *text) {
    for (text = strchr(text, '<'); text != NULL; text = strchr(text + 1, '<')) {
        if (strncmp(text, "<svg", 4) == 0) {
            return text;
        }
        text = strncmp(text, "<!--", 4) == 0 ? strstr(text, "-->") : text;
        if (text == NULL) {
            break;
        }
    }
    return NULL;
}

/* Gives what follows the opening quote, or "". */
static const char *attribute(const char *tag, const char *name) {
    size_t length = strlen(name);
    for (const char *at = tag + 1; *at != '\0' && *at != '>'; at++) {
        if (strchr(SPACES, at[-1]) == NULL || strncmp(at, name, length) != 0) {
            continue;
        }
        const char *quote = at + length + strspn(at + length, "=" SPACES);
        if (*quote == '"' || *quote == '\'') {
            return quote + 1;
        }
    }
    return "";
}

/* In pixels, at 96 to the inch. A percentage says nothing of the size, and gives 0. */
static float svg_length(const char *text) {
    static const struct {
        const char *name;
        float pixels;
    } units[] = {{"%", 0},   {"pt", 96 / 72.0F}, {"pc", 16},
                 {"in", 96}, {"mm", 96 / 25.4F}, {"cm", 96 / 2.54F}};
    char *unit = NULL;
    float length = (float)SDL_strtod(text, &unit);
    for (size_t i = 0; i < SDL_arraysize(units); i++) {
        if (has_prefix(unit, units[i].name)) {
            return length * units[i].pixels;
        }
    }
    return length;
}

static faro_ui_point svg_size(const char *tag) {
    float box[4];
    const char *numbers = attribute(tag, "viewBox");
    for (int i = 0; i < 4; i++) {
        char *end = NULL;
        box[i] = (float)SDL_strtod(numbers + strspn(numbers, "," SPACES), &end);
        numbers = end;
    }
    float width = svg_length(attribute(tag, "width"));
    float height = svg_length(attribute(tag, "height"));
    return (faro_ui_point){width > 0 ? width : box[2], height > 0 ? height : box[3]};
}

/* An SVG in UTF-16 becomes UTF-8. One in an older encoding can be drawn as it is. */
static void decode_text(image_file *file) {
    faro_report *report = faro_report_create();
    char *text = report == NULL ? NULL : text_decode(NULL, "", file->bytes, file->size, report);
    faro_report_destroy(report);
    char *copy = text == NULL ? NULL : SDL_strdup(text);
    faro_free(text);
    if (copy != NULL) {
        SDL_free(file->bytes);
        file->bytes = copy;
        file->size = strlen(copy);
    }
}

static bool measure_svg(image_file *file) {
    if (file->size > MAX_SVG_MEGABYTES << 20) {
        SDL_SetError("it is not PNG or JPEG, and an SVG may be at most %d MB", MAX_SVG_MEGABYTES);
        return false;
    }
    if (strlen(file->bytes) < file->size) {
        decode_text(file);
    }
    const char *tag = svg_tag(file->bytes);
    if (tag == NULL) {
        SDL_SetError("it is not PNG, JPEG or SVG");
        return false;
    }
    file->is_svg = true;
    file->natural = svg_size(tag);
    /* Written so that it also refuses what is not a number. */
    float proportion = file->natural.x / file->natural.y;
    if (file->natural.x > 0 && proportion < FARO_UI_MAX_SIZE && proportion * FARO_UI_MAX_SIZE > 1) {
        return true;
    }
    SDL_SetError("the SVG has no usable viewBox, or width and height");
    return false;
}

static bool measure(image_file *file) {
    if (strncmp(file->bytes, "\x89PNG", 4) == 0) {
        file->natural = png_size(file);
    } else if (is_jpeg(file)) {
        file->natural = jpeg_size(file);
    } else {
        return measure_svg(file);
    }
    faro_ui_point size = file->natural;
    if (size.x == 0 || size.y == 0) {
        SDL_SetError("the file is damaged");
        return false;
    }
    if (size.x * size.y > MAX_IMAGE_PIXELS || SDL_max(size.x, size.y) > MAX_SIDE) {
        SDL_SetError("it is %.0f by %.0f pixels; the most is %d a side, and %d by %d in all",
                     size.x, size.y, MAX_SIDE, FARO_UI_MAX_SIZE, FARO_UI_MAX_SIZE);
        return false;
    }
    return true;
}

bool faro_ui_image_file_open(image_file *file, const faro_host *host, const faro_ui_image *image) {
    *file = (image_file){0};
    if (image->path == NULL) {
        file->bytes = SDL_strdup(image->svg);
        file->size = strlen(image->svg);
    } else {
        SDL_RWops *source = faro_ui_file_open(host, image->path);
        file->bytes = source == NULL ? NULL : SDL_LoadFile_RW(source, &file->size, 1);
    }
    return file->bytes != NULL && measure(file);
}

void faro_ui_image_file_close(image_file *file) {
    SDL_free(file->bytes);
}

/* Rounded to the nearest, as by the decoder that SDL_image has on Windows. */
static uint8_t through_both(uint8_t ink, uint8_t black) {
    return (uint8_t)((ink * black + 127) / 255);
}

/* With libjpeg, SDL_image passes a CMYK picture's four inks off as colours and alpha. Each byte
 * says how much light its ink lets through. */
static void mix_inks(SDL_Surface *surface) {
    for (int row = 0; row < surface->h; row++) {
        uint32_t *pixels = pixels_row(surface, row);
        for (int column = 0; column < surface->w; column++) {
            const uint8_t *inks = (const uint8_t *)&pixels[column];
            pixels[column] =
                SDL_MapRGB(surface->format, through_both(inks[0], inks[3]),
                           through_both(inks[1], inks[3]), through_both(inks[2], inks[3]));
        }
    }
}

SDL_Surface *faro_ui_image_file_decode(const image_file *file, int width) {
    SDL_RWops *source = SDL_RWFromConstMem(file->bytes, (int)file->size);
    if (source == NULL) {
        return NULL;
    }
    /* The height is only a bound, for when SDL_image reads other proportions in the file. */
    int height = (int)((float)width * file->natural.y / file->natural.x) + 2;
    SDL_Surface *surface =
        file->is_svg ? IMG_LoadSizedSVG_RW(source, width, height) : IMG_Load_RW(source, 0);
    SDL_RWclose(source);
    if (file->is_svg && (surface == NULL || surface->w == 0 || surface->h == 0)) {
        SDL_FreeSurface(surface);
        SDL_SetError("the SVG is damaged");
        return NULL;
    }
    if (surface != NULL && is_jpeg(file) && surface->format->Amask != 0) {
        mix_inks(surface);
    }
    return faro_ui_pixels_adopt(surface);
}

/* SDL_image does not notice every failed write, but closing the file does. */
bool faro_ui_image_file_write(SDL_Surface *surface, const char *path) {
    if (!faro_folder_make_above(path)) {
        SDL_SetError("%s", faro_errno_text(errno));
        return false;
    }
    errno = 0;
    SDL_RWops *file = faro_ui_file_on_disk(path, "wb");
    bool written = file != NULL && IMG_SavePNG_RW(surface, file, 0) == 0 && errno != ENOSPC;
    if (file != NULL && SDL_RWclose(file) != 0) {
        written = false;
    }
    if (!written && errno != 0) {
        SDL_SetError("%s", faro_errno_text(errno));
    }
    return written;
}
