/* What comes and goes without being part of the game: floating words, slashes and the banner. */
#ifndef PLAY_COMBAT_EFFECTS_H
#define PLAY_COMBAT_EFFECTS_H

#include "widgets/icons.h"

#define MAX_EFFECTS 48

typedef struct effect {
    char text[96]; /* empty for an icon */
    icon picture;
    faro_ui_point origin;
    float size;
    faro_ui_colour colour;
    faro_ui_tween life;
} effect;

typedef struct effect_list {
    effect items[MAX_EFFECTS]; /* a ring, in which the oldest gives way */
    int next;
    const char *banner;
    faro_ui_tween banner_life;
} effect_list;

/* It starts below any other that would be in its way. */
void effects_float(effect_list *list, const char *text, faro_ui_point origin, float size,
                   faro_ui_colour colour);
void effects_flash(effect_list *list, icon picture, faro_ui_point origin, float size);
/* The text must outlive the list. */
void effects_announce(effect_list *list, const char *text);
bool effects_update(effect_list *list, float seconds);
void effects_draw(const effect_list *list, faro_ui *ui);

#endif
