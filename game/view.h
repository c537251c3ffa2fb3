/* A view shows a scene of the game, or an overlay in front of one. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "regions.h"

typedef struct stage stage;

typedef struct input {
    faro_ui_event event;
    region under;     /* the pointer */
    region activated; /* by this click or key */
} input;

/* Each function gets `size` bytes of its own, zeroed before `open`. */
typedef struct view {
    size_t size;
    /* Returns false if memory runs out. */
    bool (*open)(void *self, stage *host);
    void (*handle)(void *self, stage *host, const input *given);
    void (*draw)(void *self, stage *host);
    /* One word for what it is waiting for, as --regions gives it. */
    const char *(*state)(const void *self);

    /* The rest may be NULL. */
    void (*close)(void *self);
    /* Moves animation on, and returns whether anything moved. */
    bool (*update)(void *self, stage *host, float seconds);
    /* Takes the events of a move that has just been made. */
    void (*observe)(void *self, stage *host);
    /* Whether it is still acting out events. Overlays wait for that. */
    bool (*is_behind)(const void *self);
} view;

#endif
