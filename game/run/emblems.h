/* The pictures of a run that every game has. A pack's own, where it has one, comes first. */
#ifndef PLAY_RUN_EMBLEMS_H
#define PLAY_RUN_EMBLEMS_H

#include "stage/stage.h"

typedef enum emblem {
    EMBLEM_GOLD,
    EMBLEM_MAP,
    EMBLEM_DECK,
    EMBLEM_PAUSE,
    EMBLEM_FLOOR,
    EMBLEM_LOCK,
    EMBLEM_ARROW,
    EMBLEM_DIE,
    EMBLEM_FIGHT,
    EMBLEM_ELITE,
    EMBLEM_BOSS,
    EMBLEM_FIRE,
    EMBLEM_PURSE,
    EMBLEM_MYSTERY,
    EMBLEM_CHEST,
    EMBLEM_OPEN_CHEST,
    EMBLEM_COUNT
} emblem;

faro_ui_image emblem_image(const stage *host, emblem which);
/* `look` may be NULL, here and below. */
void emblem_draw(stage *host, emblem which, faro_ui_rect rect, const faro_ui_look *look);
void emblem_draw_room(stage *host, faro_id room, faro_ui_rect rect, const faro_ui_look *look);
/* A coin and an amount, centred in `rect`. */
void emblem_draw_price(stage *host, faro_number price, faro_ui_rect rect, faro_ui_colour colour);

#endif
