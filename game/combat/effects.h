/* What comes and goes without being part of the game: floating words, sparks and the banner. */
#ifndef PLAY_COMBAT_EFFECTS_H
#define PLAY_COMBAT_EFFECTS_H

#include "stage/stage.h"
#include "widgets/icons.h"

#define MAX_EFFECTS 48
#define EFFECT_TEXT_SIZE 96

typedef enum effect_type {
    EFFECT_WORD,
    EFFECT_CAPTION,
    EFFECT_ICON,
    EFFECT_SPARKS,
    EFFECT_BADGE
} effect_type;

typedef struct effect {
    effect_type type;
    char text[EFFECT_TEXT_SIZE];
    icon picture;
    faro_id definition;
    faro_ui_point origin;
    float size;
    faro_ui_colour colour;
    faro_ui_tween life;
} effect;

typedef struct effect_list {
    effect items[MAX_EFFECTS]; /* a ring, in which the oldest gives way */
    int next;
    bool still; /* motion is reduced */
    const char *banner;
    char banner_detail[EFFECT_TEXT_SIZE];
    faro_ui_tween banner_life;
} effect_list;

/* It starts below any other that would be in its way. */
void effects_float(effect_list *list, const char *text, faro_ui_point origin, float size,
                   faro_ui_colour colour);
/* Words on a plate, which stay where they are. */
void effects_caption(effect_list *list, const char *text, faro_ui_point centre);
/* `tint` may be 0. */
void effects_flash(effect_list *list, icon picture, faro_ui_point origin, float size,
                   faro_ui_colour tint);
void effects_scatter(effect_list *list, faro_ui_point origin, float reach, faro_ui_colour colour);
/* A definition's icon, unless it shows already. Several stand side by side. */
void effects_show_badge(effect_list *list, faro_id definition, faro_ui_point origin);
/* The text must outlive the list. */
void effects_announce(effect_list *list, const char *text, const char *detail);
void effects_clear(effect_list *list);
bool effects_update(effect_list *list, float seconds, bool still);
void effects_draw(const effect_list *list, const stage *host, float banner_x);

/* The zoom of something that swells by a share and shrinks back, unless motion is reduced. */
float effects_swell(const stage *host, const faro_ui_tween *pulse, float share);

#endif
