#include "ui/image_worker.h"

#include "ui/window.h"

static int work(void *data) {
    image_worker *worker = data;
    worker->result = faro_ui_image_fit(&worker->request, NULL);
    SDL_AtomicSet(&worker->finished, 1);
    faro_ui_wake();
    return 0;
}

void faro_ui_image_worker_start(image_worker *worker, uint64_t key, const image_request *request) {
    if (worker->thread != NULL) {
        return;
    }
    SDL_free(worker->path);
    *worker =
        (image_worker){.key = key, .path = SDL_strdup(request->image.path), .request = *request};
    worker->request.image.path = worker->path;
    worker->thread = worker->path == NULL ? NULL : SDL_CreateThread(work, "faro image", worker);
    worker->failed = worker->thread == NULL;
}

bool faro_ui_image_worker_collect(image_worker *worker, picture_cache *cache) {
    if (worker->thread == NULL || SDL_AtomicGet(&worker->finished) == 0) {
        return false;
    }
    SDL_WaitThread(worker->thread, NULL);
    worker->thread = NULL;
    worker->failed = faro_ui_cache_add(cache, worker->key, worker->result) == NULL;
    worker->result = NULL;
    return true;
}

void faro_ui_image_worker_close(image_worker *worker) {
    SDL_WaitThread(worker->thread, NULL);
    SDL_FreeSurface(worker->result);
    SDL_free(worker->path);
}
