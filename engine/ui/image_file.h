/* Files of PNG, JPEG and SVG. Any thread may use it. Failures give the reason in SDL_GetError. */
#ifndef FARO_UI_IMAGE_FILE_H
#define FARO_UI_IMAGE_FILE_H

#include "faro/host.h"
#include "faro/ui.h"

#include <SDL.h>

#define MAX_IMAGE_PIXELS ((float)FARO_UI_MAX_SIZE * FARO_UI_MAX_SIZE)

typedef struct image_file {
    char *bytes;
    size_t size;
    bool is_svg;
    faro_ui_point natural; /* its width and height, read without decoding it */
} image_file;

/* Reads the image's `path`, or else its `svg`. Close the file either way. */
bool faro_ui_image_file_open(image_file *file, const faro_host *host, const faro_ui_image *image);
void faro_ui_image_file_close(image_file *file);
/* The width is what an SVG is drawn at. */
SDL_Surface *faro_ui_image_file_decode(const image_file *file, int width);
/* As a PNG. */
bool faro_ui_image_file_write(SDL_Surface *surface, const char *path);

#endif
