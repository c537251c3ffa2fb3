/* Makes the picture of an image at a size in pixels: its frame, fitted, sliced and rounded. */
#ifndef FARO_UI_IMAGE_FIT_H
#define FARO_UI_IMAGE_FIT_H

#include "ui/cache.h"
#include "ui/image_file.h"

typedef struct image_request {
    faro_ui_image image; /* with no defaults left, and its radius and slice_width in pixels */
    int width;
    int height;
    const struct faro_host *host;
} image_request;

/* A sheet or a frame that is cut up is kept whole in `sheets`, so that it is decoded once. With
 * NULL for that, any thread may call it. Returns NULL, with the reason in SDL_GetError. */
SDL_Surface *faro_ui_image_fit(const image_request *request, picture_cache *sheets);

#endif
