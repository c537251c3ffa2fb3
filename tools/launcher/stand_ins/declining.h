/* Debian's SDL2_image and SDL2_mixer cannot be loaded without libtiff and FluidSynth, though Faro
 * plays no MIDI and shows no TIFF. Where the player has neither, these take their place. Each has
 * the functions that SDL names, and each function fails. */
#ifndef FARO_LAUNCHER_DECLINING_H
#define FARO_LAUNCHER_DECLINING_H

#include <stddef.h>

/* SDL first asks for an object, and calls nothing else once it gets none. */
#define DECLINE(name)                                                                              \
    void *name(void);                                                                              \
    void *name(void) {                                                                             \
        return NULL;                                                                               \
    }

#endif
