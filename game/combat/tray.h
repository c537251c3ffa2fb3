/* Shows the targets that have no place on the field, such as cards in a pile, while they can be
 * aimed at. */
#ifndef PLAY_COMBAT_TRAY_H
#define PLAY_COMBAT_TRAY_H

#include "combat/board.h"
#include "combat/grip.h"

#define TRAY_PAGE 7

typedef struct tray {
    faro_entity entities[TRAY_PAGE];
    card_face faces[TRAY_PAGE];
    int count;
    int page;
    bool has_pages;
} tray;

void tray_fill(tray *spare, board *shown, const stage *host, const grip *held);
void tray_handle(tray *spare, const input *given);
void tray_draw(const tray *spare, stage *host);
/* Returns false if it does not show the entity. */
bool tray_locate(const tray *spare, faro_entity entity, faro_ui_rect *rect);

#endif
