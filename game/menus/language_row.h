/* The row of the settings that chooses the language. */
#ifndef PLAY_MENUS_LANGUAGE_ROW_H
#define PLAY_MENUS_LANGUAGE_ROW_H

#include "stage/stage.h"

/* Only if some loaded pack has a translation. */
bool language_row_is_shown(const stage *host);
void language_row_handle(stage *host, const input *given);
void language_row_draw(stage *host, faro_ui_rect rect);
/* Reloads the content if the settings now call for another language. */
void language_row_apply(stage *host);

#endif
