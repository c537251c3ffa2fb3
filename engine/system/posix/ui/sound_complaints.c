#include "system/sound_complaints.h"

#include <SDL.h>
#include <string.h>

/* ALSA's snd_lib_error_handler_t. It is looked up, since SDL may have been built without ALSA. */
typedef void complaint_handler(const char *file, int line, const char *function, int error,
                               const char *format, ...);
typedef int handler_setter(complaint_handler *handler);

static void ignore(const char *file, int line, const char *function, int error, const char *format,
                   ...) {
    (void)file;
    (void)line;
    (void)function;
    (void)error;
    (void)format;
}

/* The handler is that of the whole process, since SDL also looks for devices on another thread. So
 * the one that a host may have set is put back. */
bool faro_ui_without_sound_complaints(bool (*attempt)(void)) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    if (alsa == NULL) {
        return attempt();
    }
    void *setter = SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
    complaint_handler *const *current = SDL_LoadFunction(alsa, "snd_lib_error");
    complaint_handler *before = current != NULL ? *current : NULL;
    handler_setter *set_handler = NULL;
    memcpy((void *)&set_handler, (const void *)&setter, sizeof set_handler);
    if (set_handler != NULL) {
        (void)set_handler(ignore);
    }
    bool worked = attempt();
    if (set_handler != NULL) {
        (void)set_handler(before);
    }
    SDL_UnloadObject(alsa);
    return worked;
}
