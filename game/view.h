/* A view shows a scene of the game, or an overlay in front of one. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "regions.h"

typedef struct stage stage;

typedef struct input {
    faro_ui_event event;
    region under;     /* the pointer, or the focus of the keys */
    region activated; /* by this click or key */
} input;

/* Each function gets `size` bytes of its own, zeroed before `open`. */
typedef struct view {
    size_t size;
    void (*draw)(void *self, stage *host);

    /* The rest may be NULL or false. */
    /* Returns false if memory runs out. */
    bool (*open)(void *self, stage *host);
    void (*handle)(void *self, stage *host, const input *given);
    /* One word for what it is waiting for, as --regions gives it; else its registered name. */
    const char *(*state)(const void *self);
    void (*close)(void *self);
    /* Moves animation on, and returns whether anything moved. */
    bool (*update)(void *self, stage *host, float seconds);
    /* Takes the events of a move that has just been made. */
    void (*observe)(void *self, stage *host);
    /* Whether it is still acting out events. Overlays wait for that. */
    bool (*is_behind)(const void *self);
    /* Whether it wants this key for itself just now. If not, the stage moves the focus by an arrow,
     * activates the focused region by Enter or Space, and closes the view or pauses by Escape. A
     * region whose `key` it is comes first, but for Enter and Space while the focus shows. */
    bool (*takes_key)(const void *self, int key);
    bool pauses;  /* while it is open, the scene stands still */
    bool lasting; /* a scene's view that stays open if the next scene is its own too */
    bool opaque;  /* it fills the screen, so nothing behind it is drawn */
} view;

#endif
