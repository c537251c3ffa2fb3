/* Renders one large image at a time on another thread, so that frames need not wait for it. */
#ifndef FARO_UI_IMAGE_WORKER_H
#define FARO_UI_IMAGE_WORKER_H

#include "ui/image_fit.h"

typedef struct image_worker {
    SDL_Thread *thread; /* NULL while it has nothing to do */
    SDL_atomic_t finished;
    bool failed; /* once, after which it is given no more */
    uint64_t key;
    char *path;
    image_request request;
    SDL_Surface *result;
} image_worker;

/* Does nothing while it is busy. The image must be a file. */
void faro_ui_image_worker_start(image_worker *worker, uint64_t key, const image_request *request);
/* Moves a finished image into the cache. Returns whether the worker has just become free. */
bool faro_ui_image_worker_collect(image_worker *worker, picture_cache *cache);
/* Waits for it to finish. */
void faro_ui_image_worker_close(image_worker *worker);

#endif
