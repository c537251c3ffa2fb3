/* A short message that fades, such as why a card cannot be played. */
#ifndef PLAY_STAGE_NOTICE_H
#define PLAY_STAGE_NOTICE_H

#include "faro/ui.h"

typedef struct notice {
    char text[512]; /* empty for none */
    float x;
    faro_ui_tween life;
} notice;

void notice_show(notice *message, const char *text, float x);
bool notice_update(notice *message, float seconds);
void notice_draw(const notice *message, faro_ui *ui);

#endif
