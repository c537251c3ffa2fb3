/* The window's own small pictures, which every game has. */
#ifndef PLAY_WIDGETS_ICONS_H
#define PLAY_WIDGETS_ICONS_H

#include "faro/ui.h"

typedef enum icon {
    ICON_ATTACK,
    ICON_BLOCK,
    ICON_HEAL,
    ICON_BUFF,
    ICON_DEBUFF,
    ICON_CARDS,
    ICON_UNKNOWN,
    ICON_HEALTH,
    ICON_ENERGY,
    ICON_STAR,
    ICON_DRAW_PILE,
    ICON_DISCARD_PILE,
    ICON_EXHAUST_PILE,
    ICON_ARROW_HEAD,
    ICON_ARROW_LINK,
    ICON_CORNER,
    ICON_TICK,
    ICON_SLASH,
    ICON_GEM,
    ICON_RARE_GEM,
    ICON_SUMMON,
    ICON_FLEE,
    ICON_GUARD,
    ICON_MINION,
    ICON_RING,
    ICON_SPARK,
    ICON_WAIT,
    ICON_COUNT
} icon;

/* `look` may be NULL. */
void icon_draw(faro_ui *ui, icon which, faro_ui_point centre, float size, const faro_ui_look *look);

#endif
